"""Magic beyond casting: realms, scrolls, potions, magic items and elementals."""

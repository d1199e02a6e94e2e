"""Scrolls, potions, elementals and the rest of the mage's craft."""

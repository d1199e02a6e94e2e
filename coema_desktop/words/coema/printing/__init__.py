"""CoeMa's printed pages in words."""

"""CoeMa in words."""

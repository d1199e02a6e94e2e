"""CoeMa in the window."""

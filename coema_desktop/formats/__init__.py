"""Files to and from rule objects."""

"""The list of characters, and the live sheet of one."""

"""The bin, backups, and moving a whole library."""

"""The library as a whole: its types of record, the bin, backups, and moving it."""

"""Import, export, backups, the bin, and what is shown when something goes wrong."""

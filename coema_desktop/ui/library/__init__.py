"""The library: a searchable list of records, and the sheet of the chosen one."""

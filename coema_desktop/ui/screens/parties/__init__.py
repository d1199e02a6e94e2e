"""The list of parties, and the overview of one."""

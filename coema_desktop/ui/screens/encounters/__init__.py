"""The list of encounters, and the overview of one."""

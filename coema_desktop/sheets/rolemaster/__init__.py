"""The printed pages of Rolemaster."""

"""The editor of every freely typed sheet."""

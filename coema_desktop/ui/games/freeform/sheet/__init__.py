"""The editor of every freeform sheet."""

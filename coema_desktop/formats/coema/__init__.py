"""The files that only CoeMa has."""

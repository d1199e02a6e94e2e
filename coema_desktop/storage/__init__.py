"""The library file."""

"""The `coema` command."""

"""Rolemaster tables, from the CSV and JSON files that their owners have."""

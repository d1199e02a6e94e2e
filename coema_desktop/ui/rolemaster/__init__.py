"""Rolemaster outside the fight: its tables, and its sheet."""

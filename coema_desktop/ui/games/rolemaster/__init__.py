"""Rolemaster in the window."""

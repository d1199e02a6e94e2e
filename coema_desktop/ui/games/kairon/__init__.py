"""Kairon in the window."""

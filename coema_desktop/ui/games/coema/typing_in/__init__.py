"""Typing in a character from its paper sheet."""

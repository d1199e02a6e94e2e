"""Choosing who joins a fight."""

"""Opposed d20: the duels of a play-by-chat game."""

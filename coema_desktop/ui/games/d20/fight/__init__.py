"""Opposed d20 on the fight screen."""

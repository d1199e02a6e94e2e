"""Kairon on the fight screen."""

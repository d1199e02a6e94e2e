"""Rolemaster on the fight screen."""

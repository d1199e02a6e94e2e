"""Puts the ids and sums of the rules into Italian or English, for window, PDF and commands alike."""

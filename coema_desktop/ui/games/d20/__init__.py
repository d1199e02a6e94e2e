"""The opposed d20 game in the window."""

"""The printed pages of the opposed d20 game."""

"""The fight screen, for any game. What a game adds to it is stated in `adapter`."""

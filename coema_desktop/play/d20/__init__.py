"""What the opposed d20 game brings to a library."""

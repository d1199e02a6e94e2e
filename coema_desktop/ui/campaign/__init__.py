"""Between fights: parties, checks, the clock, adventures and the end of a fight."""

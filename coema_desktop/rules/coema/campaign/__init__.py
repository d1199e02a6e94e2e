"""Between fights: the aftermath, rest and advancement."""

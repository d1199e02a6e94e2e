"""CoeMa between fights: checks, the clock, adventures, advancement and the end of a fight."""

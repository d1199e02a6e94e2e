"""CoeMa on the fight screen."""

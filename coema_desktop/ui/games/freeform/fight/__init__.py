"""The fight screen's base for games with one pool of hit points."""

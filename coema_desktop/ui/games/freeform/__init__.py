"""The window's base for games whose sheets are typed in freely, with one pool of hit points."""

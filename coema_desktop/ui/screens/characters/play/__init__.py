"""The sheet in play, where a click rolls and nothing is edited."""

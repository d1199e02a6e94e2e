"""Making a player character: the draft, its steps, and ready-made starting points."""

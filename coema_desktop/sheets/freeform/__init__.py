"""The printed sheet and the foe card of every freely typed sheet."""

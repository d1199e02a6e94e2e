"""The party, the rest and the end of a fight, in the games with freeform sheets."""

"""The owner's Rolemaster tables, and the making of a round's declarations."""

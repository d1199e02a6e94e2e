"""Rolemaster: the melee round of its Standard System. Its tables are the owner's to bring."""

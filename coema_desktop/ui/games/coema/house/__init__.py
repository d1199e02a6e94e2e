"""The editor of CoeMa's house rules."""

"""Dialogs that every game uses as a fight ends, and until the next one."""

"""Editing a sheet in place: a painted value opens a popover, whose fields are tied to the sheet."""

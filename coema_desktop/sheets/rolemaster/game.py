"""What Rolemaster gives to the printed pages."""

from coema_desktop.sheets.freeform.sheet import layout

GAME = layout("rolemaster", ("round", "attacks", "criticals"))

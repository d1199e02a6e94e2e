"""What Kairon gives to the printed pages."""

from coema_desktop.sheets.freeform.sheet import layout

GAME = layout("kairon", ("turns", "attacks", "abilities", "conditions"))

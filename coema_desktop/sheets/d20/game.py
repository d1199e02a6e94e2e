"""What the opposed d20 game gives to the printed pages."""

from coema_desktop.sheets.freeform.sheet import layout

GAME = layout("d20", ("rolls", "attacks", "powers", "manoeuvres", "moving"))

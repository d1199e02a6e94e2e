"""What Kairon gives to the printed pages."""

from coema_desktop.sheets.freeform.sheet import LAYOUT

GAME = LAYOUT

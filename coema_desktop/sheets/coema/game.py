"""What CoeMa gives to the printed pages."""

from coema_desktop.i18n import N_
from coema_desktop.sheets.coema.aid import add_table_aid
from coema_desktop.sheets.coema.card import card, state
from coema_desktop.sheets.coema.sheet import add_blank_sheet, add_sheet
from coema_desktop.sheets.layouts import Layout

GAME = Layout(
    add_sheet,
    card,
    state,
    N_("A part is hurt from its heavy box on. Head or torso at 0: death. Strikes: d10 + attack / damage."),
    add_blank_sheet,
    add_table_aid,
)

"""Kairon in words."""

from coema_desktop.i18n import N_
from coema_desktop.words.naming import Names
from coema_desktop.words.vocabulary import Line, Vocabulary

characteristic_name = Names(
    vigour=N_("Vigour"), acumen=N_("Acumen"), spirit=N_("Spirit"), agility=N_("Agility")
)
ability_name = Names(
    power_attack=N_("Power Attack"), sneak_attack=N_("Sneak Attack"), heavy_weapons=N_("Heavy Weapons")
)

VOCABULARY = Vocabulary(
    events={
        "loses": Line(N_("{who} goes to {left} HP"), N_("{points} HP"), "harm", N_("{who} is hit")),
        "resistance": Line(N_("Resistance halves the damage")),
        "weakness": Line(N_("Weakness doubles the damage")),
    },
    purposes={"threshold": N_("Threshold")},
    sources={"level": N_("Level"), "low_die": N_("Low die")},
    namers={
        "characteristic": lambda id, _sheet: characteristic_name(id),
        "ability": lambda id, _sheet: ability_name(id),
    },
)

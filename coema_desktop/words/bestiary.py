"""The headings of a bestiary."""

from coema_desktop.i18n import N_
from coema_desktop.words.naming import Names

family_name = Names(
    own=N_("Your creatures"),
    people=N_("People"),
    beasts=N_("Beasts"),
    monsters=N_("Monsters"),
    samples=N_("Sample foes"),
)

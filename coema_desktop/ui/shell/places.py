"""The screens, and the sections of the rail that lead to them."""

from typing import NamedTuple

from coema_desktop.i18n import N_

# Each is imported and built when it is first shown.
SCREENS = {
    "characters": "screens.characters.screen:CharactersScreen",
    "parties": "screens.parties.screen:PartiesScreen",
    "encounters": "screens.encounters.screen:EncountersScreen",
    "bestiary": "screens.bestiary.screen:BestiaryScreen",
    "rules": "screens.rules.screen:ReferenceScreen",
    "wizard": "games.coema.wizard.screen:WizardScreen",
    "fight": "fight.screen:EncounterScreen",
    "welcome": "shell.welcome:WelcomeScreen",
}
HOME = "characters"
LIST_WIDTH = 236


class Section(NamedTuple):
    name: str
    icon: str


SECTIONS = {
    "characters": Section(N_("Characters"), "person"),
    "parties": Section(N_("Parties"), "party"),
    "encounters": Section(N_("Encounters"), "swords"),
    "bestiary": Section(N_("Bestiary"), "beast"),
    "rules": Section(N_("Rules"), "book"),
}
_WITHIN = {"wizard": "characters", "fight": "encounters"}

# Where each type of record opens.
RECORD_SCREENS = {"character": "characters", "party": "parties", "encounter": "fight", "creature": "bestiary"}


def section_of(screen: str) -> str:
    return _WITHIN.get(screen, screen)

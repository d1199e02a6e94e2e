"""Fights to forecast."""

from coema_desktop.formats.reading import read_file
from coema_desktop.rules.coema.character import Character
from tests.table import CASES, fight_of

FOUR_A_SIDE = CASES / "forecast" / "four-a-side.json"


def four_a_side():
    return read_file(FOUR_A_SIDE).encounter().start


def mirror(fight, *sides):
    """These sides' figures against their own twins."""
    sheets = {id: c.sheet for id, c in fight.combatants.items() if c.side in sides}
    return fight_of(sheets, {f"{id}_twin": sheet for id, sheet in sheets.items()})


def wolf(**changes):
    characteristics = {"FOR": 8, "COS": 6, "PRO": 9, "INT": 4, "VOL": 5}
    return Character(name="Lupo", kind="npc", characteristics=characteristics, beast=True, **changes)


def tally_of(fight, tactics, runs, seed=0):
    return fight.system.simulator(fight, tactics).tally(seed, 0, runs)

"""Figures, fights and loaded dice for the tests."""

from dataclasses import replace
from pathlib import Path

from coema_desktop.formats.reading import read_file
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaOptions
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.cup import Die
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.referee import play_script

CASES = Path(__file__).parent / "cases"


def character(case, **changes):
    return replace(read_file(CASES / "characters" / f"{case}.json").sheets()[0], **changes)


def diper(**changes):
    return character("diper", **changes)


def ilaria(**changes):
    return character("ilaria", **changes)


def guard(**changes):
    sheet = Character(
        name="Guardia",
        kind="npc",
        characteristics={"FOR": 7, "COS": 7, "PRO": 6, "INT": 5, "VOL": 6},
        skills={"blades:sword": 6},
        weapons=("sword",),
        armour={"torso": "leather", "head": "metal"},
    )
    return replace(sheet, **changes)


def fight_of(party, foes=None, **options):
    """Each side is a dictionary of sheets by id."""
    fight = COEMA.new_fight(CoemaOptions(**options))
    for side, sheets in (("party", party), ("foes", foes or {})):
        fight.combatants |= {id: Figure.of(sheet, id, side) for id, sheet in sheets.items()}
    return fight


def act(fight, action, *dice):
    """Plays with exactly these faces, and gives the result."""
    return play_script(fight, action, [die if isinstance(die, Die) else Die(die) for die in dice]).result


class LoadedDice(Dice):
    """The application's dice, showing the faces that a test has loaded."""

    def __init__(self):
        self.faces = []

    def load(self, *faces):
        assert not self.faces, f"left unrolled: {self.faces}"
        self.faces = list(faces)

    def roll(self, sides, roller, purpose):
        assert self.faces, f"no face loaded for the d{sides} of {roller} ({purpose})"
        return self.faces.pop(0)

"""Sheets and fights of the rule sets whose sheets are typed in freely."""

from dataclasses import replace

from coema_desktop.rules.d20.character import D20Sheet
from coema_desktop.rules.kairon import character as kairon
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.rolemaster import character as rolemaster

OTHER_SYSTEMS = ("d20", "kairon", "rolemaster")


def duellist(name="Ugo", **changes):
    scores = {"power": 6, "speed": 4, "endurance": 5, "aim": 3, "looks": 2, "soul": 7}
    return replace(D20Sheet(name=name, hp=20, characteristics=scores), **changes)


def blade(name="Spada", **changes):
    weapon = kairon.Weapon(name=name, damage=4, type="slashing", primary="vigour", secondary="agility")
    return replace(weapon, **changes)


def fighter(name="Ugo", **changes):
    """Its threshold is 7, and its initiative 5."""
    scores = {"vigour": 4, "acumen": 2, "spirit": 1, "agility": 3}
    return replace(
        kairon.KaironSheet(name=name, hp=30, characteristics=scores, weapons=(blade(),)), **changes
    )


def sword(name="Spada", **changes):
    return replace(rolemaster.Weapon(name=name, ob=60, fumble=4), **changes)


def warrior(name="Ugo", **changes):
    return replace(rolemaster.RolemasterSheet(name=name, hp=50, db=10, attacks=(sword(),)), **changes)


def typed_fight(party, foes, **options):
    """Each side is a dictionary of sheets by id."""
    system = system_of(next(iter(party.values())))
    fight = system.new_fight(system.options(**options))
    for side, sheets in (("party", party), ("foes", foes)):
        fight.combatants |= {id: system.combatant.of(sheet, id, side) for id, sheet in sheets.items()}
    return fight


def totals(result, *purposes):
    return [roll.total for roll in result.rolls if roll.purpose in purposes]

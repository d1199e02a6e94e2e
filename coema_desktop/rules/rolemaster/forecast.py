"""Rolemaster's forecast: the declarations and the attacks that the window proposes, on the fight's tables."""

from coema_desktop.rules.action import Action
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.forecast.table import Table
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.rolemaster.attacks import Attack, Unattended
from coema_desktop.rules.rolemaster.character import Weapon
from coema_desktop.rules.rolemaster.drafts import Draft, declares, round_of
from coema_desktop.rules.rolemaster.rounds import Battle, Round, opened
from coema_desktop.rules.rolemaster.warrior import Warrior
from coema_desktop.rules.turns import NextTurn


def weapons_in_play(warrior: Warrior) -> list[Weapon]:
    """Those that a proposal could choose, so a spare blade needs no table."""
    best = max(warrior.parrying_weapons, key=lambda weapon: weapon.ob, default=None)
    declared = {each.weapon for each in warrior.declared}
    return [w for w in warrior.weapons if w is best or w.ranges or w.name in declared]


def missing_tables(fight: Battle) -> tuple[list[str], list[str], list[str]]:
    """The weapons' tables, the types of critical, and the weapons whose criticals have no type."""
    tables, weapons, criticals, untyped = fight.options.tables, set(), set(), set()
    for weapon in (w for each in fight.combatants.values() if each.able for w in weapons_in_play(each)):
        if (table := tables.of_weapon(weapon)) is None:
            weapons.add(weapon.table or weapon.name)
            continue
        for type in table.types_for(weapon):
            if not type:
                untyped.add(weapon.name)
            elif not tables.of_critical(type, weapon):
                criticals.add(type)
    return sorted(weapons), sorted(criticals), sorted(untyped)


class BattleTable(Table):
    def new_round(self, fight: Battle) -> Round:
        trial = opened(fight)
        declaring = filter(declares, trial.combatants.values())
        return round_of({each.id: Draft.likely(trial, each, fight[each.id]) for each in declaring})

    def play(self, fight: AnyFight, action: Action, dice: Dice) -> None:
        if not isinstance(action, Attack):
            super().play(fight, action, dice)
            return
        try:
            super().play(fight, Unattended.of(action), dice)
        except Forbidden:  # such as one who was stunned after declaring
            super().play(fight, NextTurn(), dice)

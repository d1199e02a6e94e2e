"""Asks the real rules about states, in fights of two."""

from random import Random

from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.odds.parts import Aimed
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.tactics.states import State, States
from coema_desktop.rules.coema.unarmed import Punch
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.fight import FOES, PARTY, Fight

ATTACKER, DEFENDER = "attacker", "defender"


class Sparring:
    def __init__(self, fight: CoemaFight) -> None:
        self.system, self.options = fight.system, fight.options
        self.states = States()
        self._idle_dice = RandomDice(Random(0))

    def stage(self, *figures: Figure) -> CoemaFight:
        return Fight(system=self.system, options=self.options, combatants={f.id: f for f in figures})

    def duel(
        self, attacker: State, defender: State, parried: int = 0, share: int | None = None
    ) -> CoemaFight:
        """The defender has spent `parried` of its pool, of which `share` on this attacker."""
        target = defender.standing_in(DEFENDER, FOES)
        target.parries = parries(ATTACKER, parried, share)
        return self.stage(attacker.standing_in(ATTACKER, PARTY), target)

    def after_making(self, state: State, attack: Aimed) -> State:
        """What an attack does to its maker, whatever the dice: a weapon drawn, an arrow gone."""
        duel = self.duel(state, state)
        attack.play(duel, self._idle_dice)
        return self.states.adopt(duel[ATTACKER])


def parries(attacker: str, parried: int, share: int | None) -> dict[str, int]:
    return {"": parried} if share is None else {"": parried - share, attacker: share}


def plain_attack(figure: Figure, by: str = ATTACKER, on: str = DEFENDER) -> Melee | Rend | Punch:
    for weapon in figure.carried:
        if weapon.is_melee and weapon.strikes and figure.can_wield(weapon):
            return Melee(by=by, on=on, weapon=weapon.name)
    return Rend(by=by, on=on) if figure.sheet.beast else Punch(by=by, on=on)

"""Calling up an elemental."""

import math
from dataclasses import dataclass
from itertools import count
from typing import Annotated, ClassVar

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.casting import Casting, prepare_casting
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Bond, Duty, Figure
from coema_desktop.rules.coema.magic.realms import elements_of, rank_for_summoning, rank_refusal
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.spells import Element
from coema_desktop.rules.coema.wounds import drain
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fields import Between
from coema_desktop.rules.formations import beside
from coema_desktop.rules.master import Entrant, Join
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor

EASIEST_SUMMONING, HARDEST_SUMMONING = 20, 99
BLOOD = 1  # the COS that the ritual takes, whether or not anything comes


def elemental_score(difficulty: int) -> int:
    """Each of its five characteristics."""
    return difficulty - 15


def circle_radius(difficulty: int) -> float:
    """In metres, to the centimetre."""
    return round(difficulty / math.tau, 2)


def summoning_refusal(mage: Figure) -> Forbidden | None:
    if refusal := rank_refusal(mage.sheet, rank_for_summoning(mage.sheet)):
        return refusal
    if not mage.sheet.initiated:
        return Forbidden("No mentor has initiated {who} in summoning", who=mage.id)
    if not elements_of(mage.sheet):
        return Forbidden("{who} holds no element’s realm", who=mage.id)
    if mage.undrained("COS") <= BLOOD:
        return Forbidden("The ritual would take the last COS of {who}", who=mage.id)
    return None


@dataclass(frozen=True, kw_only=True)
class Summon(Action):
    """The end of the hour's ritual. In a round it takes the turn; before any, it starts the encounter."""

    do: ClassVar[str] = "summon"
    by: str
    element: Element
    difficulty: Annotated[int, Between(EASIEST_SUMMONING, HARDEST_SUMMONING)] = EASIEST_SUMMONING
    duty: Duty = "command"
    name: str = ""
    modifier: int = 0
    control_modifier: int = 0

    def prepare(self, fight: CoemaFight) -> Casting:
        mage = actor(fight, self.by)
        if refusal := summoning_refusal(mage):
            raise refusal
        if self.element not in mage.sheet.realms:
            raise Forbidden("It takes a realm that is not open: {realm}", realm=self.element)
        return prepare_casting(mage, self.difficulty, 0, self.modifier, self.control_modifier)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        casting, mage = self.prepare(fight), fight[self.by]
        circle = event("circle_drawn", self.by, metres=self.difficulty, radius=circle_radius(self.difficulty))
        blood = drain(mage, "COS", BLOOD)[1]
        result = casting.play(fight, dice)[0]
        result.subject = f"elemental:{self.element}"
        result.events[:0] = [circle, *blood]
        if result.outcome == "success":
            self._arrive(fight, dice, result)
        return result

    def _arrive(self, fight: CoemaFight, dice: Dice, result: Result) -> None:
        mage, score = fight[self.by], elemental_score(self.difficulty)
        ids = (f"{self.element}_elemental_{number}" for number in count(1))
        id = next(id for id in ids if id not in fight.combatants and id not in fight.departed)
        scores = dict.fromkeys(CHARACTERISTICS, score)
        sheet = Character(
            name=self.name or id, kind="npc", characteristics=scores, beast=True, shape="humanoid"
        )
        at = None if mage.at is None else beside(fight, mage.at)
        joined = Join(entrants=(Entrant(id, sheet, mage.side, mage.hidden, at=at),)).play(fight, dice)
        # Only now: until the action is over, the table could not say whose die it was asking for.
        fight[id].real_dice = mage.real_dice
        fight[id].bond = Bond(self.by, self.element, self.duty)
        result.rolls += joined.rolls
        result.events.append(event("summoned", id, other=self.by, score=score, duty=self.duty))

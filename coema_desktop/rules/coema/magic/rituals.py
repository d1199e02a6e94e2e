"""The rounds between the start of a ritual and its casting."""

from dataclasses import dataclass, replace
from typing import ClassVar

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.coema.figure import Ritual
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.spells import spell_power
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.field import Point
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor


def rounds_left(ritual: Ritual) -> int:
    """Which is what casting now would skip."""
    return spell_power(ritual.difficulty) - ritual.done


@dataclass(frozen=True, kw_only=True)
class CarryOn(Action):
    """Gives the turn to the ritual. It is the new round that counts it as done."""

    do: ClassVar[str] = "carry_on"
    by: str
    at: Point | None = None  # a new place for its area

    def prepare(self, fight: CoemaFight) -> Ritual:
        ritual = actor(fight, self.by).ritual
        if ritual is None:
            raise Forbidden("{who} has begun no ritual", who=self.by)
        return ritual

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        ritual = self.prepare(fight)
        if self.at is not None:
            fight[self.by].ritual = replace(ritual, at=self.at)
        fight[self.by].chanted = True
        fight.end_turn(self.by)
        if not rounds_left(ritual):
            return Result(events=[event("ritual_held", self.by, spell=ritual.spell)])
        rounds = spell_power(ritual.difficulty)
        return Result(
            events=[event("ritual_goes_on", self.by, spell=ritual.spell, round=ritual.done + 1, of=rounds)]
        )

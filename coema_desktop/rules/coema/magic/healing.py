"""Sharing out a healing spell, once its die has been seen."""

from typing import NamedTuple

from coema_desktop.rules.action import Result
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.wounds import healable


class Sharing(NamedTuple):
    on: str
    points: int
    shares: dict[Part, int]  # the part that was favoured last comes first
    room: dict[Part, int]  # what each part could take before the spell

    @property
    def spare(self) -> int:
        return self.points - sum(self.shares.values())

    @property
    def is_a_choice(self) -> bool:
        full = self.shares == self.room
        return not full and (len(self.room) > 1 or self.spare > 0)

    def favouring(self, part: Part) -> dict[Part, int] | None:
        """With one more point for the part: a spare one, or one from the part that was favoured least."""
        shares = dict(self.shares)
        share = shares.pop(part, 0)
        if share >= self.room.get(part, 0) or not (self.spare or shares):
            return None
        if not self.spare:
            shares[next(reversed(shares))] -= 1
        return {part: share + 1} | {other: points for other, points in shares.items() if points}


def sharing_of(fight: CoemaFight, result: Result) -> Sharing | None:
    """`fight` is as the result left it."""
    points = sum(roll.total for roll in result.rolls if roll.purpose == "healing")
    healed = [each for each in result.events if each.code == "healed"]
    if not points or not healed or healed[0].who not in fight.combatants:
        return None
    figure = fight[healed[0].who]
    shares = {p: int(each.details["points"]) for each in healed for p in PARTS if p == each.details["part"]}
    room = {part: lost for part in PARTS if (lost := healable(figure, part) + shares.get(part, 0))}
    return Sharing(figure.id, points, shares, room)

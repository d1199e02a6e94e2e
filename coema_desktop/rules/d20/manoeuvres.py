"""The five manoeuvres: opposed rolls that deal no damage."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from coema_desktop.rules.action import Result, event
from coema_desktop.rules.d20.character import Characteristic, Duellist
from coema_desktop.rules.d20.rolls import DIFFICULTIES, AgainstStance, Contest, Opposed, d20, verdict
from coema_desktop.rules.d20.turns import Duel, conclude, free_actor
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.refusal import Forbidden

Kind = Literal["pin", "disarm", "trip", "push", "hurl"]
RESISTED_WITH: dict[Kind, tuple[Characteristic, ...]] = {
    "pin": ("speed",),
    "disarm": ("speed", "endurance"),
    "trip": ("power", "endurance", "speed"),
    "push": ("speed", "endurance"),
    "hurl": ("speed",),
}
CONCENTRATION = DIFFICULTIES["standard"]


@dataclass(frozen=True, kw_only=True)
class Manoeuvre(Opposed):
    do: ClassVar[str] = "manoeuvre"
    kind: Kind
    against: Characteristic | None = None
    ranged: bool = False
    defence: Literal["normal", "stance"] = "normal"

    def prepare(self, fight: Duel) -> Contest:
        free_actor(fight, self.by, aggressive=True)
        against = self.against or RESISTED_WITH[self.kind][0]
        if against not in RESISTED_WITH[self.kind]:
            raise Forbidden(
                "{manoeuvre} is not resisted with {characteristic}",
                manoeuvre=self.kind,
                characteristic=against,
            )
        if self.ranged and self.kind != "disarm":
            raise Forbidden("Only disarming can be done from a distance")
        if self.kind == "hurl" and (refusal := hurl_refusal(self.by, fight[self.on])):
            raise refusal
        contest = self.contest(fight, "aim" if self.ranged else "power", against, "attack")
        return AgainstStance(*contest) if self.defence == "stance" else contest

    def play(self, fight: Duel, dice: Dice) -> Result:
        won, rolls = self.prepare(fight).roll(dice, "manoeuvre")
        attacker, target = fight[self.by], fight[self.on]
        attacker.target = self.on
        conclude(fight, attacker)
        result = Result(verdict(won), subject=f"manoeuvre:{self.kind}", rolls=rolls)
        if self.kind == "hurl":
            target.mark("pinned", False)
            if not won:
                result.events.append(event("escapes", self.on))
        if won:
            result.events.append(event(self.kind, self.on))
            if self.kind == "pin":
                target.mark("pinned")
                target.holders = tuple(dict.fromkeys((*target.holders, self.by)))
            elif self.kind == "disarm":
                target.mark("disarmed")
            elif self.kind != "push":
                _floor(target, dice, result)
        if self.defence == "stance":
            target.mark("guarding")
            result.events.append(event("guards", self.on))
        return result


def hurl_refusal(by: str, target: Duellist) -> Forbidden | None:
    """A pin that the master gave has no holder, so anybody may follow it up."""
    if "pinned" not in target.marks:
        return Forbidden("Only a pinned foe can be hurled")
    if target.holders and by not in target.holders:
        return Forbidden("Only whoever pinned {who} can make the throw", who=target.id)
    return None


def _floor(target: Duellist, dice: Dice, result: Result) -> None:
    target.mark("prone")
    if "sustaining" in target.marks:
        roll = d20(dice, target.id, "concentration", target.bonus("endurance", "defence"), CONCENTRATION)
        kept = roll.total >= CONCENTRATION
        target.mark("sustaining", kept)
        result.rolls.append(roll)
        result.events.append(event("keeps_power" if kept else "loses_power", target.id))

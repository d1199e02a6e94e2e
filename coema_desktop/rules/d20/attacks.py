"""The three kinds of attack, and the defences against them."""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, get_args

from coema_desktop.rules.action import Event, Result, event
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.d20.character import Characteristic, Intent
from coema_desktop.rules.d20.rolls import Contest, Opposed, after_power, d20, doubled
from coema_desktop.rules.d20.turns import Duel, conclude, free_actor
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.odds import Ending
from coema_desktop.rules.refusal import Forbidden

Kind = Literal["melee", "ranged", "power"]
Defence = Literal["normal", "stance", "absorb"]
DEFENCES: tuple[Defence, ...] = get_args(Defence)
ROLLED_WITH: dict[Kind, Characteristic] = {"melee": "power", "ranged": "aim", "power": "soul"}


class Strike(NamedTuple):
    """All that is known of an attack before its dice."""

    contest: Contest
    defence: Defence
    endurance: Term
    armour: int
    surprise: Contest | None

    def resolve(self, dice: Dice, unaware: bool) -> Result:
        by, on, bonus, against = self.contest
        rolls = [d20(dice, by, "attack", bonus)]
        attack, endurance = rolls[0].total, self.endurance._replace(amount=-self.endurance.amount)
        if unaware:
            terms = [endurance]
        elif self.defence == "absorb":
            excess = max(0, attack + endurance.amount)
            terms = [endurance, Term("defence:absorb", excess * 3 // 4 - excess)]
        else:
            rolls.append(self._defend(d20(dice, on, "defence", against)))
            if attack < rolls[1].total:
                return Result("failure", rolls=rolls)
            terms = [Term("defence", -rolls[1].total)]
        damage: Breakdown = add_up(Term("attack", attack), *terms, Term("armour", -self.armour))
        rolls.append(Roll(by, "damage", (), damage.terms, max(0, damage.total)))
        return Result(damage=rolls[-1].total, rolls=rolls)

    def ending(self, dice: Dice, unaware: bool = False) -> Ending:
        return Ending.of(self.resolve(dice, unaware))

    def _defend(self, roll: Roll) -> Roll:
        return doubled(roll) if self.defence == "stance" else roll


@dataclass(frozen=True, kw_only=True)
class Attack(Opposed):
    do: ClassVar[str] = "attack"
    kind: Kind = "melee"
    against: Characteristic | None = None
    defence: Defence = "normal"
    surprise: bool = False
    intent: Intent = "nonlethal"
    sustain: bool = False

    def prepare(self, fight: Duel) -> Strike:
        attacker, own = free_actor(fight, self.by, aggressive=True), ROLLED_WITH[self.kind]
        if attacker.lacks(self.item) or attacker.lacks(self.skill):
            raise Forbidden("{who} is disarmed, and must first recover the weapon", who=self.by)
        contest, target = self.contest(fight, own, self.against or own, "attack"), fight[self.on]
        race = Contest(self.by, self.on, attacker.bonus("speed"), target.bonus("speed", "defence"))
        return Strike(
            contest,
            self.defence,
            target.score("endurance"),
            target.sheet.armour,
            race if self.surprise else None,
        )

    def play(self, fight: Duel, dice: Dice) -> Result:
        strike = self.prepare(fight)
        unaware, race = strike.surprise.roll(dice, "surprise", "surprise") if strike.surprise else (False, [])
        result = strike.resolve(dice, unaware)
        result.rolls[:0] = race
        result.subject = f"intent:{self.intent}"
        if unaware:
            result.events.append(event("unaware", self.on))
        result.events += self.land(fight, Ending.of(result), unaware)
        return result

    def land(self, fight: Duel, ending: Ending, unaware: bool = False) -> list[Event]:
        attacker, target, hit = fight[self.by], fight[self.on], ending.outcome == "success"
        attacker.target, attacker.intent = self.on, self.intent
        conclude(fight, attacker)
        events = []
        if hit and self.intent == "harmless":
            events.append(event("touched", self.on, points=ending.damage))
        elif hit:
            events += target.lose(ending.damage, lethal=self.intent == "lethal")
        if self.defence == "stance" and not unaware:
            target.mark("guarding")
            events.append(event("guards", self.on))
        if self.kind == "power":
            events += after_power(attacker, self.sustain and hit)
        return events

"""The start of a round, and the double action that a high initiative earns."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal

from coema_desktop.rules.action import Action, Event, Result
from coema_desktop.rules.breakdown import Breakdown, add_up
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.spells import spell_power
from coema_desktop.rules.coema.wounds import bleed, come_round
from coema_desktop.rules.dice import Dice, Roll, roll_total
from coema_desktop.rules.reach import engaged_with
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import begin_round, expire_conditions

DoubleAction = Literal["none", "twice", "split"]


def initiative_bonus(figure: Figure, modifier: int = 0) -> Breakdown:
    return add_up(figure.characteristic_term("PRO"), *figure.circumstances("initiative", modifier))


def roll_initiative(figure: Figure, dice: Dice, modifier: int = 0) -> Roll:
    roll = roll_total(dice, figure.id, "initiative", initiative_bonus(figure, modifier))
    figure.initiative = roll.total
    return roll


def precedence(total: int, quickness: int) -> tuple[int, int]:
    """A key for a stable sort, which leaves the last tie to the order of entry."""
    return -total, -quickness


def pass_round(figure: Figure, seconds: int) -> list[Event]:
    """What the mere passing of a round does to a figure."""
    events = bleed(figure) + come_round(figure, seconds)
    figure.parries, figure.first_blow, figure.chanted = {}, None, False
    if ritual := figure.ritual:
        figure.ritual = replace(ritual, done=min(ritual.done + 1, spell_power(ritual.difficulty)))
    return events


@dataclass(frozen=True, kw_only=True)
class Round(Action):
    do: ClassVar[str] = "round"
    modifier: int = 0
    modifiers: dict[str, int] = field(default_factory=dict)  # by combatant

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        result = Result(events=[begin_round(fight), *expire_conditions(fight)])
        modifiers = {fight[id].id: modifier for id, modifier in self.modifiers.items()}
        for figure in fight.combatants.values():
            result.events += pass_round(figure, fight.options.round_seconds)
            if not fight.options.initiative_once:
                figure.initiative = None
            if figure.takes_turns and figure.initiative is None:
                modifier = self.modifier + modifiers.get(figure.id, 0)
                result.rolls.append(roll_initiative(figure, dice, modifier))
        # Where initiative is kept and nobody is new, so is an order that the master has changed.
        if result.rolls or not fight.options.initiative_once:
            ranks = {
                id: precedence(figure.initiative, figure.characteristic("PRO").total)
                for id, figure in fight.combatants.items()
                if figure.initiative is not None
            }
            fight.order = tuple(sorted(ranks, key=ranks.__getitem__))
        return result


def doubles(total: int | None, other: int | None) -> bool:
    return total is not None and other is not None and total >= 2 * other


def foes_on(fight: CoemaFight, figure: Figure, certainly: Figure) -> list[Figure]:
    """Who faces it hand to hand, beginning with one who certainly does."""
    return [certainly, *(foe for foe in engaged_with(fight, figure) if foe is not certainly)]


def double_action(fight: CoemaFight, attacker: Figure, target: Figure) -> DoubleAction:
    """What the attacker's turn is worth against this target."""
    if attacker.id in fight.acted or not doubles(attacker.initiative, target.initiative):
        return "none"
    return "twice" if len(foes_on(fight, attacker, target)) == 1 else "split"


def second_blow_refusal(fight: CoemaFight, attacker: Figure, target: Figure) -> Forbidden | None:
    """For the table: files enforce no turn order."""
    if attacker.first_blow is None or attacker.id in fight.acted:
        return None
    first, held_back = attacker.first_blow
    if held_back and not doubles(attacker.initiative, target.initiative):
        return Forbidden("The second attack needs twice the initiative of {who}", who=target.id)
    if not held_back and target.id != first:
        return Forbidden("The second attack at full skill can only be on {who}", who=first)
    return None


def count_blow(fight: CoemaFight, attacker: Figure, target: Figure, held_back: int = 0) -> None:
    """Ends the attacker's turn, unless this was the first half of a double action."""
    attacker.target, attacker.ritual = target.id, None
    double = "none" if attacker.first_blow else double_action(fight, attacker, target)
    if (double != "none" and held_back) or (double == "twice" and target.able):
        attacker.first_blow = (target.id, held_back)
    else:
        attacker.first_blow = None
        fight.end_turn(attacker.id)

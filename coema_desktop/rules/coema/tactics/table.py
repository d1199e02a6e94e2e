"""Table tactics for CoeMa. The real rules play, but sums and usual blows are worked out only once."""

from collections.abc import Hashable
from typing import Any

from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.breakdown import Breakdown, Term
from coema_desktop.rules.coema.body import Characteristic
from coema_desktop.rules.coema.defence import blows_to_come
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.proposals.turn import is_pressed
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fight import Scope
from coema_desktop.rules.forecast.table import Table
from coema_desktop.rules.forecast.tactics import Tactics
from coema_desktop.rules.proposals import likely_target, propose
from coema_desktop.rules.reach import within_reach

MOST_ANSWERS = 4000  # remembered at once, by a figure or of blows


class _Answers(dict[Hashable, Any]):
    """Not a plain dictionary, so that a figure's clones share it."""

    def keep(self, question: Hashable, answer: Any) -> Any:
        if len(self) > MOST_ANSWERS:
            self.clear()
        self[question] = answer
        return answer


class _Remembering(Figure):
    """Each answer is filed under all that it depends on, but for the sheet, which no proposal changes."""

    answers: _Answers

    def skill(self, name: str) -> Breakdown:
        question = "skill", name, *self.wounds.items()
        answer: Breakdown = self.answers.get(question) or self.answers.keep(question, super().skill(name))
        return answer

    def characteristic(self, name: Characteristic) -> Breakdown:
        wounds = self.wounds
        question = name, self.drain.get(name), self.thrown, wounds.get("left_leg"), wounds.get("right_leg")
        answer: Breakdown = self.answers.get(question) or self.answers.keep(
            question, super().characteristic(name)
        )
        return answer

    def circumstances(self, scope: Scope, modifier: int = 0) -> list[Term]:
        question = scope, modifier, self.conditions
        answer: list[Term] = self.answers.get(question) or self.answers.keep(
            question, super().circumstances(scope, modifier)
        )
        return answer

    def armour_term(self, part: Part) -> Term:
        answer: Term = self.answers.get(part) or self.answers.keep(part, super().armour_term(part))
        return answer

    @property
    def carried(self) -> list[Weapon]:
        answer: list[Weapon] = self.answers.get(self.thrown) or self.answers.keep(
            self.thrown, super().carried
        )
        return answer

    @property
    def arms(self) -> int:
        wounds = self.wounds
        return super().arms if "left_arm" in wounds or "right_arm" in wounds else 2

    @property
    def weapon_in_hand(self) -> Weapon | None:
        question = "in hand", self.in_hand, self.thrown, self.arms
        if question not in self.answers:
            self.answers.keep(question, super().weapon_in_hand)
        answer: Weapon | None = self.answers[question]
        return answer

    @property
    def form(self) -> Hashable:
        """All of its state that a blow by it or on it depends on."""
        question = "form", *self.wounds.items()
        parts = self.answers.get(question) or self.answers.keep(question, self._hindering_wounds())
        hands = self.in_hand, self.thrown, self.shield_damage
        return (
            self.id,
            parts,
            hands,
            self.status,
            self.stance,
            self.held_by,
            self.conditions,
            *self.drain.items(),
        )

    def _hindering_wounds(self) -> str:
        return " ".join(self.part_state(part).replace("grazed", "whole") for part in PARTS)


def _situation(fight: CoemaFight, actor: _Remembering, target: _Remembering) -> Hashable | None:
    """All that decides a turn, or None where more than the two and their parry may count."""
    if actor.ritual or not within_reach(actor, target):
        return None
    has_choices = actor.sheet.spells or not all(weapon.is_melee for weapon in actor.carried)
    if has_choices and not is_pressed(fight, actor):
        return None
    parry = target.parries.get(actor.id), sum(target.parries.values()), blows_to_come(fight, target, actor)
    return actor.form, target.form, actor.first_blow, parry


class CoemaTable(Table):
    def __init__(self, fight: CoemaFight, tactics: Tactics) -> None:
        super().__init__(fight, tactics)
        for id, figure in self.start.combatants.items():
            twin = self.start.combatants[id] = _Remembering(**vars(figure))
            twin.answers = _Answers()
        self._blows = _Answers()

    def take_turn(self, fight: CoemaFight, actor: _Remembering, dice: Dice) -> None:
        target: Any = likely_target(fight, actor)
        situation = _situation(fight, actor, target)
        known = self._blows.get(situation)
        if known is None:
            proposal = propose(fight, actor, target, self.habits)
            attack = proposal.action
            if situation is None or not isinstance(attack, Melee | Rend):
                for action in proposal.steps:
                    self.play(fight, action, dice)
                return
            known = self._blows.keep(situation, (attack, attack.prepare(fight)))
        attack, blow = known
        if isinstance(attack, Melee):
            attack.deliver(fight, blow, dice)
        else:
            blow.play(fight, dice)
        self.settle(fight)

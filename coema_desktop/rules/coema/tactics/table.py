"""Table tactics for CoeMa. The real rules play, on figures that remember their own sums."""

from collections.abc import Hashable
from typing import Any

from coema_desktop.rules.body import Part
from coema_desktop.rules.breakdown import Breakdown, Term
from coema_desktop.rules.coema.body import Characteristic
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.fight import Scope
from coema_desktop.rules.forecast.table import Table
from coema_desktop.rules.forecast.tactics import Tactics

MOST_ANSWERS = 5000  # remembered by one figure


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


class CoemaTable(Table):
    def __init__(self, fight: CoemaFight, tactics: Tactics) -> None:
        super().__init__(fight, tactics)
        for id, figure in self.start.combatants.items():
            twin = self.start.combatants[id] = _Remembering(**vars(figure))
            twin.answers = _Answers()

"""A check in Rolemaster."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from coema_desktop.i18n import _
from coema_desktop.play.freeform.checks import Challenge, Checks, subjects_in
from coema_desktop.rules.breakdown import Breakdown, Term
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.freeform.character import same
from coema_desktop.rules.rolemaster.character import RolemasterSheet
from coema_desktop.rules.rolemaster.checks import USUAL_GOAL, Check
from coema_desktop.words.speaker import Speaker


class RolemasterChecks(Checks):
    usual_difficulty = USUAL_GOAL

    def subjects(self, sheets: Sequence[RolemasterSheet]) -> dict[str, str]:
        return subjects_in("rolemaster", [skill.name for sheet in sheets for skill in sheet.skills])

    def action(self, company: AnyFight, id: str, challenge: Challenge) -> Check:
        skill = Term(challenge.subject, _bonus(company[id].sheet, challenge.subject))
        return Check(
            by=id,
            skill=skill,
            goal=challenge.difficulty,
            modifier=challenge.modifier,
            secret=challenge.secret,
        )

    def prospect(self, speaker: Speaker, plan: Breakdown, challenge: Challenge) -> str:
        roll = " ".join(["d100", *map(speaker.term, plan.terms)])
        return _("{roll}, against {goal}").format(roll=roll, goal=challenge.difficulty)

    def chance(self, company: Any, action: Check) -> Fraction:
        return action.chance(company)


def _bonus(sheet: RolemasterSheet, subject: str) -> int:
    if subject == "quickness":
        return sheet.quickness
    return next((skill.bonus for skill in sheet.skills if same(f"named:{skill.name}", subject)), 0)

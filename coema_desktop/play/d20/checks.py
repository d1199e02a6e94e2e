"""A check in the d20 game. Whoever lacks the skill rolls its characteristic alone."""

from collections.abc import Sequence
from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.play.freeform.checks import OPPONENT, Challenge, Checks, subjects_in
from coema_desktop.rules.d20.character import CHARACTERISTICS, Characteristic, D20Sheet
from coema_desktop.rules.d20.rolls import DIFFICULTIES, Check, Contest, Trial
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.freeform.character import same
from coema_desktop.words.d20 import difficulty_name
from coema_desktop.words.speaker import Speaker


class D20Checks(Checks):
    usual_difficulty = DIFFICULTIES["standard"]
    opposes = True

    def subjects(self, sheets: Sequence[D20Sheet]) -> dict[str, str]:
        return subjects_in("d20", [name for sheet in sheets for name in sheet.skills])

    def difficulties(self) -> dict[int, str]:
        return {value: difficulty_name(id) for id, value in DIFFICULTIES.items()}

    def action(self, company: AnyFight, id: str, challenge: Challenge) -> Check:
        skill, characteristic = _rolled(company, id, challenge.subject)
        check = Check(
            by=id,
            skill=skill,
            characteristic=characteristic,
            difficulty=challenge.difficulty,
            modifier=challenge.modifier,
            secret=challenge.secret,
        )
        if not challenge.opponent:
            return check
        skill, characteristic = _rolled(company, OPPONENT, challenge.against)
        return replace(check, on=OPPONENT, defence_skill=skill, against=characteristic)

    def prospect(self, speaker: Speaker, plan: Trial | Contest, challenge: Challenge) -> str:
        goal = f"d20 + {speaker.terms(plan.against.terms)}" if isinstance(plan, Contest) else plan.difficulty
        roll = " ".join(["d20", *map(speaker.term, plan.bonus.terms)])
        return _("{roll}, against {goal}").format(roll=roll, goal=goal)


def _rolled(company: AnyFight, id: str, subject: str) -> tuple[str, Characteristic | None]:
    kind, _colon, name = subject.partition(":")
    if kind == "characteristic":
        return "", next(each for each in CHARACTERISTICS if each == name)
    for figure in (company[id], *company.combatants.values()):
        for known, skill in figure.sheet.skills.items():
            if same(known, name):
                return known if figure.id == id else "", skill.characteristic
    return name, None

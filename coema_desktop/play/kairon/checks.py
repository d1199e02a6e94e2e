"""A check in Kairon. Its difficulty comes off the threshold."""

from collections.abc import Sequence
from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.play.freeform.checks import Challenge, Checks, subjects_in
from coema_desktop.rules.breakdown import Breakdown
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.freeform.character import same
from coema_desktop.rules.kairon.character import CHARACTERISTICS, KaironSheet
from coema_desktop.rules.kairon.deeds import Check
from coema_desktop.words.kairon import characteristic_name
from coema_desktop.words.speaker import Speaker


class KaironChecks(Checks):
    usual_difficulty = 0

    def subjects(self, sheets: Sequence[KaironSheet]) -> dict[str, str]:
        skills = [skill.name for sheet in sheets for skill in sheet.skills]
        return _characteristics(sheets) | subjects_in("kairon", skills)

    def seconds(self, sheets: Sequence[KaironSheet], subject: str) -> dict[str, str]:
        return _characteristics(sheets) if subject.startswith("characteristic:") else {}

    def action(self, company: AnyFight, id: str, challenge: Challenge) -> Check:
        check = Check(by=id, modifier=challenge.modifier - challenge.difficulty, secret=challenge.secret)
        kind, _colon, name = challenge.subject.partition(":")
        if kind == "characteristic":
            return replace(check, primary=name, secondary=challenge.second.partition(":")[2])
        for figure in (company[id], *company.combatants.values()):
            for skill in figure.sheet.skills:
                if same(skill.name, name) and figure.id != id:
                    return replace(check, primary=skill.primary, secondary=skill.secondary)
                if same(skill.name, name):
                    return replace(check, skill=name)
        return replace(check, skill=name)

    def prospect(self, speaker: Speaker, plan: Breakdown, challenge: Challenge) -> str:
        return _("d12, at or under {threshold}").format(threshold=speaker.breakdown(plan) or plan.total)


def _characteristics(sheets: Sequence[KaironSheet]) -> dict[str, str]:
    ids = (*CHARACTERISTICS, *(id for sheet in sheets for id in sheet.characteristics))
    return {f"characteristic:{id}": characteristic_name(id) for id in ids}

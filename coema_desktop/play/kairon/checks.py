"""A check in Kairon. Its difficulty comes off the threshold."""

from collections.abc import Sequence

from coema_desktop.i18n import _
from coema_desktop.play.freeform.checks import Challenge, Checks
from coema_desktop.rules.breakdown import Breakdown
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.kairon.character import CHARACTERISTICS, KaironSheet
from coema_desktop.rules.kairon.deeds import Check
from coema_desktop.words.kairon import characteristic_name
from coema_desktop.words.speaker import Speaker


class KaironChecks(Checks):
    usual_difficulty = 0

    def subjects(self, sheets: Sequence[KaironSheet]) -> dict[str, str]:
        return _characteristics(sheets)

    def seconds(self, sheets: Sequence[KaironSheet], subject: str) -> dict[str, str]:
        return _characteristics(sheets) if subject.startswith("characteristic:") else {}

    def action(self, company: AnyFight, id: str, challenge: Challenge) -> Check:
        primary, secondary = (each.partition(":")[2] for each in (challenge.subject, challenge.second))
        level = 0
        return Check(
            by=id,
            primary=primary,
            secondary=secondary,
            level=level,
            modifier=challenge.modifier - challenge.difficulty,
            secret=challenge.secret,
        )

    def prospect(self, speaker: Speaker, plan: Breakdown, challenge: Challenge) -> str:
        return _("d12, at or under {threshold}").format(threshold=speaker.breakdown(plan) or plan.total)


def _characteristics(sheets: Sequence[KaironSheet]) -> dict[str, str]:
    ids = (*CHARACTERISTICS, *(id for sheet in sheets for id in sheet.characteristics))
    return {f"characteristic:{id}": characteristic_name(id) for id in ids}

"""What the tabs of a duel share: skills, items, the words for the chat, and opposed sums."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.d20.attacks import Strike
from coema_desktop.rules.d20.character import Characteristic, Duellist
from coema_desktop.rules.d20.rolls import JUMP_DIVISOR, AgainstStance, Contest, Trial
from coema_desktop.rules.d20.turns import Deed
from coema_desktop.ui.games.freeform.fight.preview import spelled_out, with_bonus
from coema_desktop.ui.games.freeform.fight.tab import FreeformTab, Working
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Option, TextField, row
from coema_desktop.words.d20 import characteristic_name
from coema_desktop.words.numbers import number, signed


def skills_of(duellist: Duellist) -> list[Option]:
    known = (Option(name, name, signed(skill.rank)) for name, skill in duellist.sheet.skills.items())
    return [Option("", _("No skill")), *known]


def items_of(duellist: Duellist) -> list[Option]:
    whole = (
        item
        for item in duellist.sheet.carried
        if (item.bonus or item.weapon) and not duellist.sheet.is_broken(item.name)
    )
    return [Option("", _("No item")), *(Option(item.name, item.name, signed(item.bonus)) for item in whole)]


def scores_of(duellist: Duellist, ids: Iterable[Characteristic]) -> list[Option]:
    return [Option(id, characteristic_name(id), number(duellist.score(id).amount)) for id in ids]


class DuelTab(FreeformTab):
    def build(self) -> None:
        self._technique = TextField(_("Technique"), _("Technique"))
        self._prose = TextField(_("Words for the chat"), _("Words for the chat"))
        self._technique.setMaximumWidth(px(130))
        self._written_for: object = None
        row(self._technique, (self._prose, 1), on=self.footer)

    def reset(self) -> None:
        """The words stay while only the target changes."""
        super().reset()
        if self._written_for is not self.controller.actor:
            self._written_for = self.controller.actor
            self._technique.clear()
            self._prose.clear()

    def perform(self, action: Action) -> None:
        super().perform(self.worded(action))

    def worded(self, action: Action) -> Action:
        if isinstance(action, Deed):
            return replace(action, technique=self._technique.text(), prose=self._prose.text())
        return action

    def working(self, plan: Any) -> Working | None:
        fight, against = self.controller.fight, _("{roll} against {goal}")
        if isinstance(plan, Trial):
            short, full = with_bonus("d20", plan.bonus), spelled_out(fight, "d20", plan.bonus)
            if plan.difficulty is None:
                return Working(f"({short}) ÷ {JUMP_DIVISOR}", full, N_("metres"))
            return Working(against.format(roll=short, goal=plan.difficulty), full)
        contest = plan.contest if isinstance(plan, Strike) else plan
        if not isinstance(contest, Contest):
            return None
        defence, aim = (plan.defence, N_("to hit")) if isinstance(plan, Strike) else ("", N_("to succeed"))
        short, full = with_bonus("d20", contest.bonus), spelled_out(fight, "d20", contest.bonus)
        if defence == "absorb":
            return Working(f"¾ × ({short} − {number(plan.endurance.amount)})", full, aim)
        die = "2 × d20" if defence == "stance" or isinstance(plan, AgainstStance) else "d20"
        return Working(
            against.format(roll=short, goal=with_bonus(die, contest.against)),
            against.format(roll=full, goal=spelled_out(fight, die, contest.against)),
            aim,
        )

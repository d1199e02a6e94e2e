"""The d20 game's stage, and its part in the order, the menus and the log."""

from functools import partial
from typing import ClassVar

from coema_desktop.i18n import N_, _
from coema_desktop.rules.d20.character import MARKS, Duellist
from coema_desktop.rules.d20.turns import Deed, SetMark
from coema_desktop.rules.referee import Played
from coema_desktop.ui.fight.adapter import Tag
from coema_desktop.ui.fight.master import doing
from coema_desktop.ui.games.d20.fight.attack import AttackTab, ManoeuvreTab
from coema_desktop.ui.games.d20.fight.deeds import CheckTab, OtherTab
from coema_desktop.ui.games.freeform.fight.adapter import FreeformAdapter
from coema_desktop.ui.games.freeform.fight.damage import DamageTab
from coema_desktop.ui.games.freeform.fight.stage import FreeformStage
from coema_desktop.ui.games.freeform.fight.tab import FreeformTab
from coema_desktop.ui.kit.host import Command
from coema_desktop.words.d20 import mark_name
from coema_desktop.words.d20.chat import chat_line


class D20Stage(FreeformStage):
    kinds: ClassVar[dict[str, type[FreeformTab]]] = {
        "attack": AttackTab,
        "manoeuvre": ManoeuvreTab,
        "check": CheckTab,
        "other": OtherTab,
        "damage": DamageTab,
    }

    def likely_tab(self) -> str:
        action = self.controller.proposal.action
        return "other" if action and action.do != "attack" else "attack"

    def choice_keys(self) -> dict[str, str]:
        return {
            "S": _("Next kind"),
            "W": _("Next skill"),
            "D": _("Next defence"),
            "G": _("Next characteristic"),
            "Q": _("Next intent"),
            "U": _("By surprise"),
            "K": _("Keep the power up"),
        }


class D20Adapter(FreeformAdapter):
    stage_kind = D20Stage
    order_title, opening = N_("Turns"), N_("Start the duel")

    def rank(self, combatant: Duellist) -> int | None:
        order = self.controller.fight.order
        return order.index(combatant.id) + 1 if combatant.id in order else None

    def afflictions(self, combatant: Duellist) -> list[Tag]:
        of_powers = ("spent", "sustaining")
        return [Tag(mark_name(mark), "magic" if mark in of_powers else "hurt") for mark in combatant.marks]

    def commands(self, combatant: Duellist) -> list[Command]:
        commands, group = super().commands(combatant), _("Conditions")
        for mark in MARKS:
            action = SetMark(on=combatant.id, mark=mark, holds=mark not in combatant.marks)
            command = partial(doing, self.controller) if action.holds else self.lifting
            commands.append(command(mark_name(mark), action, group=group))
        return commands

    def as_text(self, played: Played) -> str:
        return chat_line(played, self.controller.fight)

    def follow_ups(self) -> list[Command]:
        last, others = self.controller.last, super().follow_ups()
        if last and isinstance(last.action, Deed):
            others.append(Command(_("Copy for the chat"), lambda: self.copy(last), "copy", "C"))
        return others

"""Kairon's stage, and its part in the order, the menus and the log."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt

from coema_desktop.i18n import N_, _
from coema_desktop.rules.kairon.character import Fighter
from coema_desktop.rules.kairon.combat import Attack
from coema_desktop.rules.kairon.turns import Cure
from coema_desktop.ui.fight.adapter import Tag
from coema_desktop.ui.games.freeform.fight.adapter import FreeformAdapter
from coema_desktop.ui.games.freeform.fight.stage import FreeformStage
from coema_desktop.ui.games.freeform.fight.tab import FreeformTab
from coema_desktop.ui.games.kairon.fight.attack import AttackTab, BacklashTab, backfired
from coema_desktop.ui.games.kairon.fight.deeds import CheckTab, ConditionTab, HarmTab, MoveTab, UseTab
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.widgets import Dialog, Stepper, captioned
from coema_desktop.words.kairon import ailment_name
from coema_desktop.words.numbers import number


class KaironStage(FreeformStage):
    kinds: ClassVar[dict[str, type[FreeformTab]]] = {
        "attack": AttackTab,
        "move": MoveTab,
        "use": UseTab,
        "check": CheckTab,
        "conditions": ConditionTab,
        "damage": HarmTab,
        "backlash": BacklashTab,
    }

    def likely_tab(self) -> str:
        return "backlash" if backfired(self.controller) and not self.controller.actor_is_chosen else "attack"

    def progress(self) -> list[Tag]:
        fighter: Fighter = self.controller.actor
        if fighter is not self.controller.fight.current or not self.tab.takes_turn:
            return []
        turn, pace = fighter.turn, fighter.pace(self.controller.fight.options)
        main = _("Main action: free") if not turn.main else _("Main action: used")
        if turn.attacks:
            main = _("Attacks made: {count}").format(count=turn.attacks + turn.second)
        left = max(0, pace - turn.metres)
        return [
            Tag(main, "muted" if turn.main else "good"),
            Tag(
                _("Move: {left} of {pace} m").format(left=number(left), pace=pace),
                "good" if left else "muted",
            ),
            Tag(_("Minor actions: {count}").format(count=turn.minors)),
        ]

    def choice_keys(self) -> dict[str, str]:
        return {
            "W": _("Next weapon"),
            "S": _("Next kind"),
            "D": _("Next level"),
            "Q": _("Power Attack"),
            "U": _("The target is surprised"),
        }


class KaironAdapter(FreeformAdapter):
    stage_kind = KaironStage
    initiative_hint, opening = N_("Acumen + Agility"), N_("Start the fight")

    def afflictions(self, combatant: Fighter) -> list[Tag]:
        return [Tag(f"{ailment_name(a.kind)} {a.turns or ''}".strip(), "hurt") for a in combatant.ailments]

    def commands(self, combatant: Fighter) -> list[Command]:
        return super().commands(combatant) + [
            self.lifting(ailment_name(each.kind), Cure(on=combatant.id, kind=each.kind))
            for each in combatant.ailments
        ]

    def follow_ups(self) -> list[Command]:
        """A protector decides once the damage is known."""
        controller, last, commands = self.controller, self.controller.last, super().follow_ups()
        if not (
            last and isinstance(last.action, Attack) and last.result.damage and not last.action.protector
        ):
            return commands
        attack, damage = last.action, last.result.damage
        side = controller.fight[attack.on].side
        for each in controller.fight.combatants.values():
            willing = each.able and not each.helpless and "protector" in each.sheet.abilities
            if willing and each.side == side and each.id not in (attack.by, attack.on):
                shielded = replace(attack, protector=each.id)
                ways = {
                    _("{name} takes it all").format(name=each.name): partial(controller.amend, shielded),
                    _("{name} takes a part…").format(name=each.name): partial(
                        self._ask_share, shielded, damage
                    ),
                }
                commands += (
                    Command(text, run, "shield", "F", group=_("Protector")) for text, run in ways.items()
                )
        return commands

    def options(self) -> dict[str, tuple[str, str]]:
        ours = _("The chapter gives no figure: this one is ours.")
        return super().options() | {
            "poison_damage": (_("Poison: HP lost each turn"), ours),
            "poison_penalty": (_("Poison: off thresholds"), ""),
            "blindness_penalty": (_("Blindness: off attacks and sight checks"), ""),
            "fatigue_divisor": (_("Fatigue: the move is divided by"), ""),
            "fatigue_penalty": (_("Fatigue: off thresholds"), ""),
        }

    def _ask_share(self, attack: Attack, damage: int) -> None:
        points = Stepper(_("Points"), 1, damage)
        points.set_value(damage // 2)
        dialog = Dialog(self.controller.widget, self.controller.name_of(attack.protector), _("Apply"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.body.addLayout(captioned(_("Points taken, out of {damage}").format(damage=damage), points))
        dialog.accepted.connect(lambda: self.controller.amend(replace(attack, share=points.value())))
        dialog.open()

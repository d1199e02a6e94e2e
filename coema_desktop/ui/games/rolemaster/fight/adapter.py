"""Rolemaster's stage, and its part in the order and the menus."""

from functools import partial
from textwrap import shorten
from typing import Any, ClassVar, get_args

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.rolemaster.actions import Inflict, Treat
from coema_desktop.rules.rolemaster.declarations import PHASES
from coema_desktop.rules.rolemaster.tables import Critical
from coema_desktop.rules.rolemaster.warrior import Sway, Warrior
from coema_desktop.ui.fight.adapter import Tag
from coema_desktop.ui.fight.master import doing
from coema_desktop.ui.games.freeform.fight.adapter import FreeformAdapter
from coema_desktop.ui.games.freeform.fight.damage import DamageTab
from coema_desktop.ui.games.freeform.fight.stage import FreeformStage
from coema_desktop.ui.games.freeform.fight.tab import FreeformTab
from coema_desktop.ui.games.rolemaster.fight.grid import DeclareTab
from coema_desktop.ui.games.rolemaster.fight.lookup import (
    AlternativeTab,
    CellTab,
    CriticalTab,
    EffectsTab,
    TypeTab,
    question,
)
from coema_desktop.ui.games.rolemaster.fight.strike import ActTab, AttackTab, declared_now, open_tables
from coema_desktop.ui.kit.host import Command
from coema_desktop.words.numbers import signed
from coema_desktop.words.rolemaster import deed_name, effect_name, phase_name

_LONGEST_INJURY = 32


class RolemasterStage(FreeformStage):
    kinds: ClassVar[dict[str, type[FreeformTab]]] = {
        "declare": DeclareTab,
        "attack": AttackTab,
        "act": ActTab,
        "effects": EffectsTab,
        "damage": DamageTab,
        "cell": CellTab,
        "critical": CriticalTab,
        "type": TypeTab,
        "alternative": AlternativeTab,
    }

    def likely_tab(self) -> str:
        controller, declared = self.controller, declared_now(self.controller)
        if asked := question(controller):
            return asked.code.removeprefix("look_up_")
        if not controller.fight.current and not controller.actor_is_chosen:
            return "declare"
        return "act" if declared and declared.kind != "attack" else "attack"

    def progress(self) -> list[Tag]:
        """The actor's declaration, with the present phase marked."""
        fight: Any = self.controller.fight
        if not (fight.phase and self.tab.takes_turn):
            return []
        declared = {
            each.phase: f"{deed_name(each.kind)} {each.activity}%" for each in self.controller.actor.declared
        }
        return [
            Tag(f"▸ {phase_name(p)}: {declared.get(p, '—')}", "chance")
            if p == fight.phase
            else Tag(f"{phase_name(p)}: {declared[p]}")
            for p in PHASES
            if p == fight.phase or p in declared
        ]

    def choice_keys(self) -> dict[str, str]:
        return {"W": _("Next weapon"), "S": _("Next kind"), "Q": _("Next position")}

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            Command(_("Rolemaster tables"), partial(open_tables, self.controller), "book"),
        ]


class RolemasterAdapter(FreeformAdapter):
    stage_kind = RolemasterStage
    initiative_hint = N_("2d10 + quickness")

    def next_round(self) -> Action:
        tab = self.made_stage.tab_called("declare")
        assert isinstance(tab, DeclareTab)
        return tab.action()

    def unfinished(self) -> str:
        if question(self.controller):
            return _("First type what the table says, or undo the attack")
        return ""

    def follow_ups(self) -> list[Command]:
        """Many a critical fells or kills in its text alone."""
        controller, commands = self.controller, super().follow_ups()
        events = controller.last.result.events if controller.last and not question(controller) else ()
        victim = next((controller.fight.combatants.get(e.who) for e in events if e.code == "critical"), None)
        if victim is None or victim.dead:
            return commands
        fates = {"down": Critical(down=True)} if victim.hp else {}
        return commands + [
            doing(
                controller,
                effect_name(id),
                Inflict(on=victim.id, critical=fate),
                "warning",
                group=_("Critical"),
            )
            for id, fate in (fates | {"dead": Critical(dead=True)}).items()
        ]

    def tags(self, combatant: Warrior) -> list[Tag]:
        """The fallen go on bleeding, and keep their injuries."""
        tags = super().tags(combatant)
        if combatant.status == "down":
            tags += [
                Tag(text, "hurt") for id, text in _effects(combatant).items() if id in ("bleeding", "dying")
            ]
        injuries = combatant.sheet.injuries
        return (
            [*tags, Tag(shorten(injuries[-1], _LONGEST_INJURY, placeholder="…"), "muted")]
            if injuries
            else tags
        )

    def afflictions(self, combatant: Warrior) -> list[Tag]:
        helped = combatant.sway("bonus") > 0
        tags = [
            Tag(text, "good" if id == "bonus" and helped else "hurt")
            for id, text in _effects(combatant).items()
        ]
        if combatant.parry:
            points = combatant.parry_against(combatant.parry.on).total
            tags.append(Tag(f"{_('Parry')} {points}", "party"))
        return tags

    def commands(self, combatant: Warrior) -> list[Command]:
        ailing = list(_effects(combatant))
        if combatant.sheet.injuries:
            ailing.append("injuries")
        return super().commands(combatant) + [
            self.lifting(effect_name(id), Treat(on=combatant.id, effect=id)) for id in ailing
        ]


def _effects(warrior: Warrior) -> dict[Any, str]:
    """A state shows the rounds that it lasts after this one."""
    effects: dict[Any, str] = {
        state: f"{effect_name(state)} {left - 1 or ''}".strip() for state, left in warrior.states.items()
    }
    if warrior.sheet.bleeding:
        effects["bleeding"] = f"{effect_name('bleeding')} {warrior.sheet.bleeding}"
    if warrior.sheet.dying:
        effects["dying"] = f"{effect_name('dying')} {warrior.sheet.dying}"
    for kind in get_args(Sway):
        if amount := warrior.sway(kind):
            effects[kind] = f"{effect_name(kind)} {signed(amount if kind == 'bonus' else -amount)}"
    return effects

"""Rolemaster's stage, and its part in the order and the menus."""

from functools import partial
from typing import Any, ClassVar, get_args

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.rolemaster.actions import Treat
from coema_desktop.rules.rolemaster.declarations import PHASES
from coema_desktop.rules.rolemaster.warrior import Sway, Warrior
from coema_desktop.ui.fight.adapter import Tag
from coema_desktop.ui.fight.master import doing
from coema_desktop.ui.games.freeform.fight.adapter import FreeformAdapter
from coema_desktop.ui.games.freeform.fight.damage import DamageTab
from coema_desktop.ui.games.freeform.fight.stage import FreeformStage
from coema_desktop.ui.games.freeform.fight.tab import FreeformTab
from coema_desktop.ui.games.rolemaster.fight.grid import DeclareTab
from coema_desktop.ui.games.rolemaster.fight.lookup import CellTab, CriticalTab, EffectsTab, question
from coema_desktop.ui.games.rolemaster.fight.strike import ActTab, AttackTab, declared_now, open_tables
from coema_desktop.ui.kit.host import Command
from coema_desktop.words.rolemaster import deed_name, effect_name, phase_name


class RolemasterStage(FreeformStage):
    kinds: ClassVar[dict[str, type[FreeformTab]]] = {
        "declare": DeclareTab,
        "attack": AttackTab,
        "act": ActTab,
        "effects": EffectsTab,
        "damage": DamageTab,
        "cell": CellTab,
        "critical": CriticalTab,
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

    def afflictions(self, combatant: Warrior) -> list[Tag]:
        tags = [Tag(text, "good" if id == "bonus" else "hurt") for id, text in _effects(combatant).items()]
        if combatant.parry:
            points = combatant.parry_against(combatant.parry.on).total
            tags.append(Tag(f"{_('Parry')} {points}", "party"))
        return tags

    def commands(self, combatant: Warrior) -> list[Command]:
        lift = _("Lift “{name}”")
        return super().commands(combatant) + [
            doing(
                self.controller, lift.format(name=effect_name(id)), Treat(on=combatant.id, effect=id), "heart"
            )
            for id in _effects(combatant)
        ]


def _effects(warrior: Warrior) -> dict[Any, str]:
    """A state shows the rounds that it lasts after this one."""
    effects: dict[Any, str] = {
        state: f"{effect_name(state)} {left - 1 or ''}".strip() for state, left in warrior.states.items()
    }
    if warrior.sheet.bleeding:
        effects["bleeding"] = f"{effect_name('bleeding')} {warrior.sheet.bleeding}"
    for kind in get_args(Sway):
        if amount := warrior.sway(kind):
            effects[kind] = f"{effect_name(kind)} {'+' if kind == 'bonus' else '−'}{amount}"
    return effects

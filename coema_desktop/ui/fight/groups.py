"""The master's commands on several combatants at once. Each is one undo step."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from coema_desktop.i18n import _
from coema_desktop.rules.fight import PARTY, AnyFight, Combatant, Stance
from coema_desktop.rules.master import Arrange, Leave, Lift
from coema_desktop.ui.fight import dialogs, master
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.kit.host import Command
from coema_desktop.words.common import side_name


def sides_of(fight: AnyFight) -> dict[str, list[Combatant[Any]]]:
    """The party last, since it is the others who are dealt with in bulk."""
    sides: dict[str, list[Combatant[Any]]] = {}
    for combatant in sorted(fight.combatants.values(), key=lambda c: c.side == PARTY):
        sides.setdefault(combatant.side, []).append(combatant)
    return sides


def side_commands(adapter: GameAdapter) -> list[Command]:
    """Grouped by the side's name."""
    return [
        replace(command, group=side_name(side))
        for side, members in sides_of(adapter.controller.fight).items()
        for command in group_commands(adapter, members)
    ]


def group_commands(adapter: GameAdapter, group: Sequence[Combatant[Any]]) -> list[Command]:
    """Each is for those whom it would change, and is left out if there are none."""
    controller = adapter.controller
    everybody = tuple(c.id for c in group)
    living = tuple(c.id for c in group if not c.dead and c.stance != "fled")

    def arranging(text: str, icon: str, who: list[str], **keys: Any) -> list[Command]:
        return [Command(text, partial(controller.do, Arrange(on=tuple(who), **keys)), icon)] if who else []

    def taking(text: str, icon: str, stance: Stance) -> list[Command]:
        return arranging(
            text, icon, [c.id for c in group if c.takes_turns and c.stance != stance], stance=stance
        )

    commands = [
        *taking(_("Are surprised"), "warning", "surprised"),
        *taking(_("Are routed"), "flag", "fled"),
        *taking(_("Surrender"), "flag", "surrendered"),
        *arranging(
            _("Back in the fight"), "play", [c.id for c in group if c.stance != "fighting"], stance="fighting"
        ),
        *arranging(_("Hide from the players"), "eye-off", [c.id for c in group if not c.hidden], hidden=True),
        *arranging(_("Show to the players"), "eye", [c.id for c in group if c.hidden], hidden=False),
    ]
    if living and adapter.wounding(living[0], 1, "torso"):
        commands.append(Command(_("Wound…"), partial(dialogs.ask_wound, adapter, living), "wound"))
    if living:
        commands.append(
            Command(_("Add a condition…"), partial(dialogs.ask_condition, controller, *living), "plus")
        )
    lifts: dict[str, list[Lift]] = {}
    for c in group:
        for condition in c.conditions:
            lifts.setdefault(condition.name, []).append(Lift(on=c.id, name=condition.name))
    commands += [
        *(
            Command(_("Lift “{name}”").format(name=name), partial(controller.do_all, actions), "minus")
            for name, actions in lifts.items()
        ),
        Command(_("An alias for the players…"), partial(dialogs.ask_alias, controller, *everybody), "person"),
        *arranging(_("Reveal the true names"), "eye", [c.id for c in group if c.alias], alias=""),
        Command(
            _("Remove from the fight"),
            partial(controller.do_all, [Leave(on=id) for id in everybody]),
            "trash",
        ),
    ]
    return master.unless_ended(controller, commands)

"""The master's commands in a fight: on one combatant, and on the whole."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from coema_desktop.i18n import _
from coema_desktop.play import candidates
from coema_desktop.play.adventures.naming import name_combatant
from coema_desktop.play.arrivals import Arrival
from coema_desktop.play.choices import in_order
from coema_desktop.play.rolling import real_dice_of
from coema_desktop.rules.action import Action
from coema_desktop.rules.fight import FOES, PARTY, Combatant
from coema_desktop.rules.master import Arrange, Leave, Lift
from coema_desktop.rules.turns import Reorder, Wait
from coema_desktop.ui.fight import breakage_commands as breakage
from coema_desktop.ui.fight import dialogs
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.initiative_grid import InitiativeGrid
from coema_desktop.ui.kit.host import Command, reporting
from coema_desktop.ui.kit.naming import naming_command
from coema_desktop.ui.widgets import Option
from coema_desktop.words.common import side_name


def doing(
    controller: FightController, text: str, action: Action, icon: str = "", keys: str = "", group: str = ""
) -> Command:
    return Command(text, partial(controller.do, action), icon, keys, controller.refusal(action), group)


def unless_ended(controller: FightController, commands: Sequence[Command]) -> list[Command]:
    return [replace(c, refusal=_("This fight has ended")) if controller.fight.ended else c for c in commands]


def combatant_commands(controller: FightController, adapter: GameAdapter, c: Combatant[Any]) -> list[Command]:
    id, do = c.id, partial(doing, controller)
    arrange = partial(Arrange, on=(id,))
    commands = [
        Command(_("Act now"), partial(controller.choose, actor=id), "play"),
        do(_("Wait"), Wait(by=id), "clock"),
        Command(_("Add a condition…"), partial(dialogs.ask_condition, controller, id), "plus"),
        *(
            do(_("Lift “{name}”").format(name=k.name), Lift(on=id, name=k.name), "minus")
            for k in c.conditions
        ),
        Command(_("Edit the sheet…"), partial(dialogs.edit_sheet, controller, id), "edit"),
        *breakage.combatant_commands(adapter, id),
        *adapter.commands(c),
        *_stances(controller, c),
        *_moves(controller, id),
        *_sides(controller, c),
        do(_("Show to the players"), arrange(hidden=False), "eye")
        if c.hidden
        else do(_("Hide from the players"), arrange(hidden=True), "eye-off"),
        Command(_("An alias for the players…"), partial(dialogs.ask_alias, controller, id), "person"),
        *([do(_("Reveal the true name"), arrange(alias=""), "eye")] if c.alias else []),
        Command(
            _("Use the app’s dice") if c.real_dice else _("Use real dice"),
            partial(_choose_dice, controller, (id,), not c.real_dice),
            "dice",
        ),
        do(_("Remove from the fight"), Leave(on=id), "trash"),
    ]
    return [*unless_ended(controller, commands), *_naming(controller, c)]


def _naming(controller: FightController, c: Combatant[Any]) -> list[Command]:
    """Also once the fight has ended, when it is plain who got away."""
    if c.id in controller.encounter.links:
        return []
    make = partial(name_combatant, controller.host.desk, controller.encounter.id)
    return [naming_command(controller.host, controller.widget, [Option(c.id, c.name)], make)]


def _stances(controller: FightController, c: Combatant[Any]) -> list[Command]:
    texts: dict[Any, str] = {
        "fighting": _("Back in the fight"),
        "surprised": _("Is surprised"),
        "fled": _("Flees"),
        "surrendered": _("Surrenders"),
    }
    return [
        doing(controller, text, Arrange(on=(c.id,), stance=stance), group=_("State"))
        for stance, text in texts.items()
        if stance != c.stance
    ]


def _moves(controller: FightController, id: str) -> list[Command]:
    order = [c.id for c in in_order(controller.fight) if c.id in controller.fight.order and c.takes_turns]
    if id not in order:
        return []
    place, moves = order.index(id), []
    if place:
        moves.append((_("Move up"), order[place - 1]))
    if place + 1 < len(order):
        moves.append((_("Move down"), (*order, "")[place + 2]))
    return [
        doing(controller, text, Reorder(on=id, before=before), group=_("Order")) for text, before in moves
    ]


def _sides(controller: FightController, c: Combatant[Any]) -> list[Command]:
    sides = dict.fromkeys((PARTY, FOES, *(other.side for other in controller.fight.combatants.values())))
    known = (
        doing(controller, side_name(s), Arrange(on=(c.id,), side=s), group=_("Side"))
        for s in sides
        if s != c.side
    )
    return [*known, Command(_("A new side…"), partial(dialogs.ask_side, controller, c.id), group=_("Side"))]


def start_round(controller: FightController, adapter: GameAdapter) -> None:
    action = adapter.next_round()
    if asks := real_dice_of(controller.fight, action):
        InitiativeGrid(
            controller.widget, controller.fight, asks, lambda faces: controller.do(action, faces=faces)
        ).open()
    else:
        controller.do(action)


def add_combatants(controller: FightController) -> None:
    from coema_desktop.ui.fight.arrivals.dialog import choose_arrivals

    def join(arrivals: list[Arrival]) -> None:
        with reporting(controller.widget):
            action, links = controller.encounter.joining(arrivals)
            controller.do(action, links=links)

    choose_arrivals(controller.host, controller.widget, controller.encounter, join)


def use_real_dice(controller: FightController, real: bool, everybody: bool = False) -> None:
    """Players like to roll their own, and a master is glad not to: so real dice are first the party's."""
    party = tuple(c.id for c in controller.fight.combatants.values() if c.side == PARTY)
    who = party if real and party and not everybody else tuple(controller.fight.combatants)
    _choose_dice(controller, who, real)


def _choose_dice(controller: FightController, who: tuple[str, ...], real: bool) -> None:
    controller.do(Arrange(on=who, real_dice=real))
    links = controller.encounter.links
    with reporting(controller.widget):
        candidates.remember_dice_of(controller.host.desk, {links[id]: real for id in who if id in links})

"""The master's commands in a fight: on one combatant, and on the whole."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from coema_desktop.i18n import _
from coema_desktop.play.encounter import Arrival
from coema_desktop.play.rolling import real_dice_of
from coema_desktop.play.table.choices import in_order, lucky_throws
from coema_desktop.rules.action import Action
from coema_desktop.rules.cup import LUCK_BONUS
from coema_desktop.rules.fight import FOES, PARTY, Combatant
from coema_desktop.rules.master import Arrange, Leave, Lift
from coema_desktop.rules.turns import Reorder, Wait
from coema_desktop.ui.breakage import commands as breakage
from coema_desktop.ui.encounter import dialogs
from coema_desktop.ui.encounter.initiative_grid import InitiativeGrid
from coema_desktop.ui.encounter.plug import Plug
from coema_desktop.ui.encounter.table import Table
from coema_desktop.ui.host import Command, reporting
from coema_desktop.words.common import side_name
from coema_desktop.words.speaker import Speaker


def doing(
    table: Table, text: str, action: Action, icon: str = "", keys: str = "", group: str = ""
) -> Command:
    return Command(text, partial(table.do, action), icon, keys, table.refusal(action), group)


def unless_ended(table: Table, commands: Sequence[Command]) -> list[Command]:
    return [replace(c, refusal=_("This fight has ended")) if table.fight.ended else c for c in commands]


def combatant_commands(table: Table, plug: Plug, c: Combatant[Any]) -> list[Command]:
    id, do = c.id, partial(doing, table)
    arrange = partial(Arrange, on=(id,))
    commands = [
        Command(_("Act now"), partial(table.choose, actor=id), "play"),
        do(_("Wait"), Wait(by=id), "clock"),
        Command(_("Add a condition…"), partial(dialogs.ask_condition, table, id), "plus"),
        *(
            do(_("Lift “{name}”").format(name=k.name), Lift(on=id, name=k.name), "minus")
            for k in c.conditions
        ),
        Command(_("Edit the sheet…"), partial(dialogs.edit_sheet, table, plug, id), "edit"),
        *breakage.combatant_commands(table, id),
        *plug.commands(c),
        *_stances(table, c),
        *_moves(table, id),
        *_sides(table, c),
        do(_("Show to the players"), arrange(hidden=False), "eye")
        if c.hidden
        else do(_("Hide from the players"), arrange(hidden=True), "eye-off"),
        do(
            _("Use the app’s dice") if c.real_dice else _("Use real dice"),
            arrange(real_dice=not c.real_dice),
            "dice",
        ),
        do(_("Remove from the fight"), Leave(on=id), "trash"),
    ]
    return unless_ended(table, commands)


def _stances(table: Table, c: Combatant[Any]) -> list[Command]:
    texts: dict[Any, str] = {
        "fighting": _("Back in the fight"),
        "surprised": _("Is surprised"),
        "fled": _("Flees"),
        "surrendered": _("Surrenders"),
    }
    return [
        doing(table, text, Arrange(on=(c.id,), stance=stance), group=_("State"))
        for stance, text in texts.items()
        if stance != c.stance
    ]


def _moves(table: Table, id: str) -> list[Command]:
    order = [c.id for c in in_order(table.fight) if c.id in table.fight.order and c.takes_turns]
    if id not in order:
        return []
    place, moves = order.index(id), []
    if place:
        moves.append((_("Move up"), order[place - 1]))
    if place + 1 < len(order):
        moves.append((_("Move down"), (*order, "")[place + 2]))
    return [doing(table, text, Reorder(on=id, before=before), group=_("Order")) for text, before in moves]


def _sides(table: Table, c: Combatant[Any]) -> list[Command]:
    sides = dict.fromkeys((PARTY, FOES, *(other.side for other in table.fight.combatants.values())))
    known = (
        doing(table, side_name(s), Arrange(on=(c.id,), side=s), group=_("Side")) for s in sides if s != c.side
    )
    return [*known, Command(_("A new side…"), partial(dialogs.ask_side, table, c.id), group=_("Side"))]


def luck_commands(table: Table) -> list[Command]:
    last, speaker, commands = table.last, Speaker(table.fight), []
    for throw in lucky_throws(table.fight, last) if last and not table.fight.ended else ():
        die = f"{speaker.name(throw.ask.roller)}, {speaker.purpose(throw.ask.purpose).lower()}"
        die += f" ({throw.die.reroll if throw.rerolled else throw.die.roll})"
        once = _("A die is rolled again only once") if throw.die.reroll else ""
        again = _("{die}: roll again").format(die=die)
        better = _("{die}: better by {points}").format(die=die, points=LUCK_BONUS)
        commands += [
            Command(again, partial(table.reroll, throw), "clover", "L", once, _("Luck")),
            Command(better, partial(table.boost, throw), "clover", "L", group=_("Luck")),
        ]
    return commands


def start_round(table: Table, plug: Plug) -> None:
    action = plug.next_round()
    if asks := real_dice_of(table.fight, action):
        InitiativeGrid(table.widget, table.fight, asks, lambda faces: table.do(action, faces=faces)).open()
    else:
        table.do(action)


def add_combatants(table: Table) -> None:
    from coema_desktop.ui.preparation.arrivals import choose_arrivals

    def join(arrivals: list[Arrival]) -> None:
        with reporting(table.widget):
            action, links = table.encounter.joining(arrivals)
            table.do(action, links=links)

    choose_arrivals(table.host, table.widget, table.encounter, join)


def use_real_dice(table: Table, real: bool, everybody: bool = False) -> None:
    """Players like to roll their own, and a master is glad not to: so real dice are first the party's."""
    party = tuple(c.id for c in table.fight.combatants.values() if c.side == PARTY)
    who = party if real and party and not everybody else tuple(table.fight.combatants)
    table.do(Arrange(on=who, real_dice=real))

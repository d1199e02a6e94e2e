"""What can be done to any stored sheet, and the menus that offer it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import groupby
from operator import attrgetter

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play import characters
from coema_desktop.play.operation import CHARACTER
from coema_desktop.ui.kit.host import Command, Host, offer_undo, perform
from coema_desktop.ui.kit.keys import DELETE_KEYS as DELETE_KEYS
from coema_desktop.ui.kit.menus import pop_up
from coema_desktop.ui.kit.showing import show_portrait


def record_commands(
    host: Host, widget: QWidget, id: int, show: Callable[[int], None] = lambda _id: None
) -> list[Command]:
    """Duplicate, export and delete. `show` is given the copy, or the record that has come back."""
    record = host.desk.record(id)

    export = partial(host.export_record, id)
    command = partial(Command, group=record.name)
    players_copy = command(_("Export without secrets…"), partial(export, True), "eye-off")
    portrait = command(_("Show the portrait on TV"), partial(show_portrait, host, id), "screen")
    return [
        *([portrait] if '"portrait":' in record.data else []),
        command(_("Duplicate"), lambda: show(characters.duplicate(host.desk, id)), "copy"),
        command(_("Export…"), partial(export, False), "export"),
        *([players_copy] if record.type == CHARACTER else []),
        command(_("Delete"), partial(delete_record, host, widget, id, show), "trash", DELETE_KEYS),
    ]


def delete_record(
    host: Host, widget: QWidget, id: int, show: Callable[[int], None] = lambda _id: None
) -> None:
    desk = host.desk
    name = desk.record(id).name

    def bring_back() -> None:
        from coema_desktop.play.library.bin import restore  # it loads every type of record

        # Not `desk.undo`: other things may have been done while the toast was up.
        restore(desk, [id])
        show(id)

    desk.delete(id)
    offer_undo(widget, _("“{name}” is in the bin").format(name=name), bring_back)


def pop_menu(widget: QWidget, commands: Iterable[Command], point: QPoint) -> None:
    """A line parts one group of commands from the next."""
    parted: list[Command | None] = []
    for _group, members in groupby(commands, attrgetter("group")):
        parted += [
            None,
            *(replace(each, run=partial(perform, widget, each), keys="", group="") for each in members),
        ]
    if parted:
        pop_up(widget, parted[1:], point)


def pop_menu_under(button: QWidget, commands: Iterable[Command]) -> None:
    pop_menu(button, commands, button.mapToGlobal(button.rect().bottomLeft()))

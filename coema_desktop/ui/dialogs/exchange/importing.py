"""Files that were chosen, dropped or named on the command line."""

import contextlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from textwrap import shorten

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import write_adventure
from coema_desktop.i18n import _, ngettext
from coema_desktop.play.adventures import carrying
from coema_desktop.play.adventures.store import ADVENTURE
from coema_desktop.play.exchange.clashes import Clash, clashes, recognise
from coema_desktop.play.exchange.importing import (
    Choice,
    Imported,
    Parcel,
    Undecided,
    choice_key,
    import_parcel,
    read_parcel,
)
from coema_desktop.play.exchange.merging import Merge
from coema_desktop.play.game import share_out
from coema_desktop.play.operation import ENCOUNTER, DamagedRecord
from coema_desktop.storage.tables import Record
from coema_desktop.ui.dialogs.exchange.clash_dialog import ClashDialog
from coema_desktop.ui.dialogs.exchange.merge_dialog import MergeDialog
from coema_desktop.ui.kit.choosing_files import ask_to_open
from coema_desktop.ui.kit.dialog_parts import SCREEN_OF, PassingDialog, tell
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.kit.host import Host, offer_step, reporting
from coema_desktop.ui.widgets import toast


def ask_and_import(host: Host, parent: QWidget) -> None:
    window = parent.window()
    kinds = [_("CoeMa files") + " (*.json *.zip *.pdf *.sqlite *.csv)", _("All files") + " (*)"]
    ask_to_open(host.desk, window, _("Import"), kinds, lambda paths: import_paths(host, window, paths))


def import_paths(host: Host, parent: QWidget, paths: Iterable[Path]) -> None:
    window = parent.window()
    with _explaining(window):
        ordinary, shares = share_out(map(Path, paths))
        for game, share in shares.items():
            ui_of(game).import_files(host, window, share)
        if not ordinary:
            return
        parcel = read_parcel(ordinary)
        recognise(host.desk, parcel)
        _ask(host, window, parcel, clashes(host.desk, parcel, merging=True), {})


@contextlib.contextmanager
def _explaining(window: QWidget) -> Iterator[None]:
    """The message says where a file is wrong, and stays while it is being mended."""
    try:
        yield
    except UserError as error:
        tell(window, _("Nothing was imported"), [str(error)])


def _ask(host: Host, window: QWidget, parcel: Parcel, open: list[Clash], choices: dict[str, Choice]) -> None:
    def decide(choice: Choice) -> None:
        _ask(host, window, parcel, open[1:], choices | {open[0].record.uid: choice})

    if open:
        ClashDialog(window, open[0], decide, _alone(parcel)).open()
        return
    with _explaining(window):
        try:
            report = import_parcel(host.desk, parcel, choices, Choice("merge"), review=True)
        except Undecided as undecided:
            _review(host, window, parcel, undecided.merges, choices)
            return
        _show(host, window, report, not parcel.libraries)
        if report.unreplaced:
            _offer_to_replace(host, window, parcel, report.unreplaced)
        for record in report.skipped:
            if record.type == ADVENTURE and not parcel.libraries:
                _offer_to_update(host, window, parcel, record)


def _alone(parcel: Parcel) -> bool:
    return not parcel.libraries and sum(len(file.items) for file in parcel.files) == 1


def _review(
    host: Host, window: QWidget, parcel: Parcel, merges: list[Merge], choices: dict[str, Choice]
) -> None:
    """The import is tried again after each answer, since a file merges into what the one before left."""
    alone, choices = _alone(parcel), dict(choices)
    for merge in merges:
        key = choice_key(merge.file, merge.uid)
        # A lone file with nothing new is shown all the same, if it could replace the library's copy.
        if merge.incoming or merge.conflicts or (alone and merge.arrival.sheet != merge.ours):
            break
        choices[key] = Choice("merge")
    else:
        _ask(host, window, parcel, [], choices)
        return

    def decide(choice: Choice) -> None:
        answers = {**choices.get(key, choice).answers, **choice.answers}
        _ask(host, window, parcel, [], choices | {key: choice._replace(answers=answers)})

    MergeDialog(window, merge, decide, alone).open()


def _offer_to_replace(host: Host, window: QWidget, parcel: Parcel, names: list[str]) -> None:
    houses = Parcel([file._replace(items=[], warnings=[], adventures=()) for file in parcel.files], [])

    def replace() -> None:
        with _explaining(window):
            _show(host, window, import_parcel(host.desk, houses, otherwise=Choice("update")), False)

    text = _("The file has its own version of: {names}.").format(names=shorten(", ".join(names), 500))
    dialog = PassingDialog(window, _("Your house rules differ"), _("Replace mine"), text=text)
    dialog.reject_button.set_text(_("Keep mine"))
    dialog.accepted.connect(replace)
    dialog.open()


def _offer_to_update(host: Host, window: QWidget, parcel: Parcel, record: Record) -> None:
    contents, file = next((c, each) for c in parcel.files for each in c.adventures if each.uid == record.uid)
    with contextlib.suppress(DamagedRecord):
        if write_adventure(file) == write_adventure(carrying.to_file(host.desk, record.id)):
            return
    alone = Parcel([contents._replace(items=[], warnings=[], houses=[], adventures=(file,))], [])

    def update() -> None:
        with _explaining(window):
            _show(host, window, import_parcel(host.desk, alone, otherwise=Choice("update")), False)

    title = _("“{name}” is already here, and the file differs").format(name=record.name)
    text = _("The file’s scenes can replace yours. The party, the diary and the fights that have begun stay.")
    dialog = PassingDialog(window, title, _("Replace mine"), text=text)
    dialog.reject_button.set_text(_("Keep mine"))
    dialog.accepted.connect(update)
    dialog.open()


def _show(host: Host, window: QWidget, report: Imported, go_in: bool) -> None:
    changed = [*report.added, *report.updated]
    shown = [record for record in (*changed, *report.skipped) if record.type in SCREEN_OF]
    shown.sort(key=lambda record: record.type != ADVENTURE)  # before the creatures that came with it
    with reporting(window):
        if len(shown) == 1 and shown[0].type == ENCOUNTER and go_in:
            host.go("fight", shown[0].id)
        elif shown:
            host.go(SCREEN_OF[shown[0].type], shown[0].id)
    if changed:
        offer_step(window, _summary(report), host.desk)
    elif not report.unreplaced:
        toast(window, _("Already in the library: nothing has changed"))
    if report.warnings:
        tell(window, _("Imported, with warnings"), report.warnings)


def _summary(report: Imported) -> str:
    count = len(report.added) + len(report.updated)
    if count > 1:
        return ngettext("{count} entry imported", "{count} entries imported", count).format(count=count)
    message = (
        _("Imported: {name}")
        if report.added
        else _("Merged: {name}")
        if report.merges
        else _("Updated: {name}")
    )
    return message.format(name=(report.added or report.updated)[0].name)

"""Files that were chosen, dropped or named on the command line."""

import contextlib
from collections.abc import Iterable, Iterator
from functools import partial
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
from coema_desktop.ui.kit.dialog_parts import PassingDialog, tell
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.kit.host import SCREEN_OF, Host, offer_step, reporting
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
        _Importing(host, window, parcel).ask_about(clashes(host.desk, parcel, merging=True))


@contextlib.contextmanager
def _explaining(window: QWidget) -> Iterator[None]:
    """The message says where a file is wrong, and stays while it is being mended."""
    try:
        yield
    except UserError as error:
        tell(window, _("Nothing was imported"), [str(error)])


class _Importing:
    """One parcel on its way in. Each question is a dialog, whose answer carries it on."""

    def __init__(self, host: Host, window: QWidget, parcel: Parcel) -> None:
        self._host, self._window, self._parcel = host, window, parcel
        self._choices: dict[str, Choice] = {}
        self._alone = not parcel.libraries and sum(len(file.items) for file in parcel.files) == 1

    def ask_about(self, waiting: list[Clash]) -> None:
        def decide(choice: Choice) -> None:
            self._choices[waiting[0].record.uid] = choice
            self.ask_about(waiting[1:])

        if waiting:
            ClashDialog(self._window, waiting[0], decide, self._alone).open()
        else:
            self._try()

    def _try(self) -> None:
        parcel = self._parcel
        with _explaining(self._window):
            try:
                report = import_parcel(self._host.desk, parcel, self._choices, Choice("merge"), review=True)
            except Undecided as undecided:
                self._review(undecided.merges)
                return
            self._show(report, go_in=not parcel.libraries)
            if report.unreplaced:
                self._offer_house_rules(report.unreplaced)
            for record in report.skipped:
                if record.type == ADVENTURE and not parcel.libraries:
                    self._offer_adventure(record)

    def _review(self, merges: list[Merge]) -> None:
        """The import is tried again after each answer, since a file merges into what the one before left."""
        for merge in merges:
            key = choice_key(merge.file, merge.uid)
            # A lone file with nothing new is shown all the same, if it could replace the library's copy.
            if merge.incoming or merge.conflicts or (self._alone and merge.arrival.sheet != merge.ours):
                MergeDialog(self._window, merge, partial(self._decide_merge, key), self._alone).open()
                return
            self._choices[key] = Choice("merge")
        self._try()

    def _decide_merge(self, key: str, choice: Choice) -> None:
        earlier = self._choices.get(key, choice).answers
        self._choices[key] = choice._replace(answers={**earlier, **choice.answers})
        self._try()

    def _offer_house_rules(self, names: list[str]) -> None:
        files = [file._replace(items=[], warnings=[], adventures=()) for file in self._parcel.files]
        text = _("The file has its own version of: {names}.").format(names=shorten(", ".join(names), 500))
        self._offer_to_replace(_("Your house rules differ"), text, Parcel(files, []))

    def _offer_adventure(self, record: Record) -> None:
        contents, file = next(
            (contents, each)
            for contents in self._parcel.files
            for each in contents.adventures
            if each.uid == record.uid
        )
        with contextlib.suppress(DamagedRecord):
            if write_adventure(file) == write_adventure(carrying.to_file(self._host.desk, record.id)):
                return
        self._offer_to_replace(
            _("“{name}” is already here, and the file differs").format(name=record.name),
            _(
                "The file’s scenes can replace yours. "
                "The party, the diary and the fights that have begun stay."
            ),
            Parcel([contents._replace(items=[], warnings=[], houses=[], adventures=(file,))], []),
        )

    def _offer_to_replace(self, title: str, text: str, part: Parcel) -> None:
        def replace() -> None:
            with _explaining(self._window):
                self._show(import_parcel(self._host.desk, part, otherwise=Choice("update")))

        dialog = PassingDialog(self._window, title, _("Replace mine"), text=text)
        dialog.reject_button.set_text(_("Keep mine"))
        dialog.accepted.connect(replace)
        dialog.open()

    def _show(self, report: Imported, go_in: bool = False) -> None:
        """With `go_in`, a lone encounter opens as a fight."""
        host, window = self._host, self._window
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
    if report.added:
        return _("Imported: {name}").format(name=report.added[0].name)
    message = _("Merged: {name}") if report.merges else _("Updated: {name}")
    return message.format(name=report.updated[0].name)

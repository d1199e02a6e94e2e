"""The Import and Export buttons of the house rules and of the bestiary."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from coema_desktop.formats import json_text
from coema_desktop.formats.files import safe_file_name, write_atomically
from coema_desktop.i18n import _, ngettext
from coema_desktop.play.coema.house import sharing
from coema_desktop.play.desk import Desk
from coema_desktop.play.game import Shared
from coema_desktop.ui.kit.choosing_files import ask_to_open, ask_to_save
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.widgets import toast
from coema_desktop.words.coema.catalogue.summaries import some_of


def export_house(desk: Desk, parent: QWidget) -> None:
    def save(path: Path) -> None:
        desk.library.refuse_as_target(path)
        write_atomically(path, json_text.dump(sharing.export_house(desk)))
        toast(parent, _("Exported to {file}").format(file=path.name))

    name = safe_file_name(_("House rules"), ".json")
    ask_to_save(desk, parent, _("Export house rules and creatures"), _kind(), name, save)


def import_house(desk: Desk, parent: QWidget, done: Callable[[], None] = lambda: None) -> None:
    """`done` follows each import that changed the library."""

    def read(paths: list[Path], update: bool = False) -> None:
        with reporting(parent):
            report = sharing.import_house_files(desk, paths, update)
            if report.records:
                done()
            toast(parent, _outcome(report), _("Replace") if report.kept else "", partial(read, paths, True))

    ask_to_open(desk, parent, _("Import house rules and creatures"), [_kind()], read)


def _kind() -> str:
    return _("CoeMa files") + " (*.json)"


def _outcome(report: Shared) -> str:
    taken = _("Imported: {names}.").format(names=some_of(report.taken)) if report.taken else ""
    kept = ngettext(
        "Your own version of {names} was kept.", "Your own versions of {names} were kept.", len(report.kept)
    ).format(names=some_of(report.kept))
    lines = [taken, kept if report.kept else "", *report.warnings[:3]]
    return "\n".join(filter(None, lines)) or _("The library already has all that the file holds.")

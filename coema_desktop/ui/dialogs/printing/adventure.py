"""An adventure's two prints. Each has a dialog to itself, so the master's is never handed out by mistake."""

from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.formats.adventures import Line
from coema_desktop.i18n import _
from coema_desktop.play import pictures
from coema_desktop.play.adventures import carrying, diary, store
from coema_desktop.play.desk import Desk
from coema_desktop.sheets import documents
from coema_desktop.ui.dialogs.printing.dialog import PrintDialog, open_dialog
from coema_desktop.ui.dialogs.printing.jobs import Job


def print_booklet(parent: QWidget, desk: Desk, id: int) -> PrintDialog:
    file = carrying.to_file(desk, id)
    job = Job(
        "booklet",
        _("Booklet"),
        _("Every scene, with its foes, maps, treasure and handouts. It is the master’s: it hides nothing."),
        lambda _sheets, options, warn: documents.adventure_booklet(
            file, partial(pictures.load, desk), options, warn
        ),
        stem=file.name,
    )
    return open_dialog(parent, [job], desk)


def print_recap(parent: QWidget, desk: Desk, id: int) -> PrintDialog:
    adventure = store.load(desk, id)
    lines = diary.for_players(adventure.diary)
    last = [line for line in lines if line.evening == lines[-1].evening]
    about = _("For the players: secret lines, reputation and unseen foes are left out.")

    def job(kind: str, title: str, told: list[Line]) -> Job:
        return Job(
            kind,
            title,
            about,
            lambda _sheets, options, warn: documents.recap(adventure.name, told, options, warn),
            stem=f"{adventure.name} - {title}",
        )

    evening = [job("evening", _("The last evening"), last)] if last != lines else []
    return open_dialog(parent, [job("recap", _("The story so far"), lines), *evening], desk)

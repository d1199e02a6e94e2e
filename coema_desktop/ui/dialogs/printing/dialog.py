"""Options on the left, the pages on the right, and Save or Print."""

import contextlib
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.files import safe_file_name, write_atomically
from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.ui.dialogs.printing import printer
from coema_desktop.ui.dialogs.printing.choices import Choices
from coema_desktop.ui.dialogs.printing.jobs import Job
from coema_desktop.ui.dialogs.printing.pages import Pages
from coema_desktop.ui.dialogs.printing.paper import remember_paper, usual_paper
from coema_desktop.ui.dialogs.printing.preview import Preview
from coema_desktop.ui.kit.choosing_files import ask_to_save
from coema_desktop.ui.kit.outside import open_outside
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Banner,
    Dialog,
    Option,
    Segmented,
    button,
    column,
    label,
    row,
    scrolling,
    toast,
)

_MOST_WARNINGS = 3


def open_dialog(parent: QWidget, jobs: Sequence[Job], desk: Desk) -> "PrintDialog":
    dialog = PrintDialog(parent, jobs, desk)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog


class PrintDialog(Dialog):
    def __init__(self, parent: QWidget, jobs: Sequence[Job], desk: Desk) -> None:
        super().__init__(parent, _("Print or save"), _("Save PDF…"), width=760)
        self._opener, self._desk = parent, desk
        self.choices = Choices(jobs, usual_paper(desk))
        self.banner = Banner()
        self.preview = Preview()
        self.folio = label("", "muted")
        self.zoom = Segmented(_("Zoom"), [Option(False, _("Whole page")), Option(True, _("Full width"))])
        self.print_button = button(_("Print…"), self.print, icon="print")
        self.print_button.setShortcut(QKeySequence(QKeySequence.StandardKey.Print))

        # The title moves beside the preview, which needs all the height that a laptop has.
        side = scrolling(
            column(self.title, self.choices, self.banner, STRETCH, spacing=16, margins=(0, 0, 4, 0))
        )
        side.setFixedWidth(px(356))
        self.body.addLayout(row(side, (self.preview, 1), spacing=20), 1)
        self.extras.addLayout(row(self.zoom, self.folio, spacing=12))
        buttons = cast("QBoxLayout", self._footer.layout())
        buttons.insertWidget(buttons.indexOf(self.accept_button), self.print_button)
        self._fit_screen()

        self.choices.changed.connect(self.refresh)
        self.choices.paper.chosen.connect(lambda paper: remember_paper(desk, paper))
        self.zoom.chosen.connect(self.preview.set_enlarged)
        self.preview.moved.connect(self._follow_preview)
        self.refresh()

    def setVisible(self, visible: bool) -> None:
        super().setVisible(visible)
        if visible:
            zooms = self.zoom.findChildren(QAbstractButton)
            for pair in pairwise(
                (self.preview, *zooms, self.reject_button, self.print_button, self.accept_button)
            ):
                QWidget.setTabOrder(*pair)

    def refresh(self) -> None:
        warnings: list[str] = []
        pages = None
        try:
            with busy():
                pages = Pages(
                    self.choices.job.make(self.choices.sheets, self.choices.options, warnings.append)
                )
            self.banner.say("", "\n".join(warnings[:_MOST_WARNINGS]), "chance", "warning")
        except UserError as error:
            self._fail(_("This cannot be printed"), error)
        self.preview.show_pages(pages)
        for each in (self.accept_button, self.print_button):
            each.setEnabled(pages is not None)

    def accept(self) -> None:
        """Saves, and stays open if that fails or is called off."""
        if pages := self.preview.pages:
            name, save = safe_file_name(self._stem(), ".pdf"), partial(self._save, pages.data)
            ask_to_save(self._desk, self, _("Save as PDF"), "PDF (*.pdf)", name, save)

    def _save(self, data: bytes, path: Path) -> None:
        try:
            write_atomically(path, data)
        except UserError as error:
            self._fail(_("The PDF was not saved"), error)
            return
        toast(
            self._opener, _("Saved as {name}").format(name=path.name), _("Open"), lambda: open_outside(path)
        )
        super().accept()

    def print(self) -> None:
        pages = self.preview.pages
        try:
            if not pages or not (chosen := printer.choose_printer(self, pages, self._stem())):
                return
            with busy():
                printer.print_pages(chosen, pages)
        except UserError as error:
            self._fail(_("Nothing was printed"), error)
            return
        toast(self._opener, _("Sent to the printer"))
        super().accept()

    def done(self, result: int) -> None:
        super().done(result)
        self.preview.show_pages(None)

    def _stem(self) -> str:
        return self.choices.job.file_stem(self.choices.sheets)

    def _fail(self, title: str, error: UserError) -> None:
        self.banner.say(title, str(error), "hurt", "warning")

    def _follow_preview(self) -> None:
        pages = self.preview.pages
        self.zoom.set_value(self.preview.enlarged)
        folio = _("Page {number} of {count}")
        self.folio.setText(
            folio.format(number=self.preview.current_page + 1, count=pages.count) if pages else ""
        )

    def _fit_screen(self) -> None:
        room = self.screen().availableSize() - QSize(40, 60)
        room = room.boundedTo(self._opener.window().size().expandedTo(QSize(1100, 640)) - QSize(20, 20))
        height = min(room.height(), px(1000))
        self.resize(min(room.width(), px(440) + max(px(560), round(height * 0.7))), height)


@contextlib.contextmanager
def busy() -> Iterator[None]:
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()

"""Options on the left, the pages on the right, and Save or Print."""

import contextlib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import cast

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QFileDialog, QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.files import safe_file_name, write_atomically
from coema_desktop.i18n import _
from coema_desktop.ui.dialogs.printing import printer
from coema_desktop.ui.dialogs.printing.choices import Choices, usual_paper
from coema_desktop.ui.dialogs.printing.habits import habits
from coema_desktop.ui.dialogs.printing.jobs import Job
from coema_desktop.ui.dialogs.printing.pages import Pages
from coema_desktop.ui.dialogs.printing.preview import Preview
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
from coema_desktop.ui.widgets.files import file_dialog

_MOST_WARNINGS = 3


def open_dialog(parent: QWidget | None, jobs: Sequence[Job]) -> "PrintDialog":
    dialog = PrintDialog(parent, jobs)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog


class PrintDialog(Dialog):
    def __init__(self, parent: QWidget | None, jobs: Sequence[Job]) -> None:
        super().__init__(parent, _("Print or save"), _("Save PDF…"), width=760)
        habits.recall(parent)
        self.choices = Choices(jobs, habits.paper or usual_paper())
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
        habits.note(self, paper=self.choices.options.paper)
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
        if not self.preview.pages or not (path := ask_where(self, safe_file_name(self._stem(), ".pdf"))):
            return
        try:
            write_atomically(path, self.preview.pages.data)
        except UserError as error:
            self._fail(_("The PDF was not saved"), error)
            return
        habits.note(self, folder=path.parent)
        if parent := self.parentWidget():
            toast(
                parent,
                _("Saved as {name}").format(name=path.name),
                _("Open"),
                lambda: open_outside(path),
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
        if parent := self.parentWidget():
            toast(parent, _("Sent to the printer"))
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
        parent = self.parentWidget()
        room = self.screen().availableSize() - QSize(40, 60)
        if parent:
            room = room.boundedTo(parent.window().size().expandedTo(QSize(1100, 640)) - QSize(20, 20))
        height = min(room.height(), px(1000))
        self.resize(min(room.width(), px(440) + max(px(560), round(height * 0.7))), height)


def ask_where(parent: QWidget, name: str) -> Path | None:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = next((each for each in (habits.folder, Path(documents)) if each and each.is_dir()), Path.home())
    asking = file_dialog(parent, _("Save as PDF"), ["PDF (*.pdf)"], str(folder))
    asking.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    asking.setDefaultSuffix("pdf")
    asking.selectFile(name)
    return Path(asking.selectedFiles()[0]) if asking.exec() else None


@contextlib.contextmanager
def busy() -> Iterator[None]:
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QGuiApplication.restoreOverrideCursor()

"""Asking for a file. Where the system has no dialog, Qt's is made to suit our theme and language."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.theme import icon, px

_PICTURES = "*.avif *.bmp *.gif *.jpeg *.jpg *.png *.tif *.tiff *.webp"
_ARROWS = {"backButton": "chevron-left", "forwardButton": "chevron-right", "toParentButton": "chevron-up"}


def file_dialog(parent: QWidget, title: str, kinds: list[str], folder: str = "") -> QFileDialog:
    dialog = QFileDialog(parent, title, folder)
    dialog.setNameFilters(kinds)
    dialog.setViewMode(QFileDialog.ViewMode.List)
    # Qt's own Italian lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Type of file:"))
    for name, arrow in _ARROWS.items():
        if found := dialog.findChild(QToolButton, name):
            found.setIcon(icon(arrow, "text"))
    dialog.resize(px(760), px(460))
    return dialog


def ask_for_picture(parent: QWidget, title: str, then: Callable[[str], None]) -> None:
    dialog = file_dialog(parent, title, [_("Pictures") + f" ({_PICTURES})"])
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(then)
    dialog.open()

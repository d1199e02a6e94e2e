"""Credits and licences."""

from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QWidget

from coema_desktop import __version__
from coema_desktop.i18n import _
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    Dialog,
    IconLabel,
    TextArea,
    button,
    column,
    label,
    row,
)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("About CoeMa Desktop"), width=540)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        credit = label(_("SiR Diper CoeMa is a role-playing game by Roberto Battiston."), "strong", wrap=True)
        version = _("Version {version}. It works offline, and your library stays on this computer.")
        parts = _(
            "Made with Qt {qt} and PySide6, under the GNU LGPL 3. The typefaces are Adobe’s "
            "Source Sans Pro and Source Serif Pro, under the SIL Open Font License 1.1."
        )
        words = column(credit, label(version.format(version=__version__), wrap=True), spacing=4)
        self.body.addLayout(row(IconLabel("logo", "primary", 64), (words, 1), spacing=16))
        others = _(
            "Kairon, Rolemaster, the opposed d20 game and the breakage rules belong to their authors and "
            "publishers. This program tells their rules in its own words, and holds none of their tables."
        )
        self.body.addWidget(label(others, "muted", wrap=True))
        self.body.addWidget(label(parts.format(qt=qVersion()), "muted", wrap=True))
        self._licences = TextArea(_("Font licences"))
        self._licences.setReadOnly(True)
        self._licences.setFixedHeight(px(220))
        self.body.addWidget(self._licences)
        self._licences.hide()
        self.extras.addWidget(button(_("Font licences"), self._show_licences, "quiet"))

    def _show_licences(self) -> None:
        folders = (Path(fonts.font_directory) for fonts in (font_source_sans_pro, font_source_serif_pro))
        files = (file for folder in folders for file in folder.glob("LICENSE*"))
        self._licences.set_text("\n\n".join(file.read_text(encoding="utf-8") for file in files))
        self._licences.setVisible(self._licences.isHidden())
        self.adjustSize()

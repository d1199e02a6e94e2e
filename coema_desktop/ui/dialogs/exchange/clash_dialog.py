"""Asks what to do with a file that is in the library already, and cannot be merged."""

from collections.abc import Callable

from PySide6.QtWidgets import QAbstractItemView, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.exchange.clashes import Clash
from coema_desktop.play.exchange.importing import Choice
from coema_desktop.play.operation import ENCOUNTER
from coema_desktop.ui.kit.dialog_parts import EntryList, PassingDialog
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Banner, button


class ClashDialog(PassingDialog):
    """Cancel gives up the whole import. Skip is offered when there is more to it than this."""

    def __init__(self, parent: QWidget, clash: Clash, decide: Callable[[Choice], None], alone: bool) -> None:
        title = _("“{name}” is already in the library").format(name=clash.record.name)
        if clash.record.type == ENCOUNTER:
            text = _("Updating moves the one that is here to the bin.")
        else:
            text = _("Updating takes the sheet from the file.")
        super().__init__(parent, title, _("Update"), text=text, width=680)
        self._choice = Choice("update")
        if clash.fight:
            words = _("This character is fighting in “{fight}”. An update shows there at once.")
            self.body.addWidget(Banner(text=words.format(fight=clash.fight)))
        table = EntryList(
            _("Differences"), (_("What differs"), _("In the library"), _("In the file")), (1, 2)
        )
        table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        table.fill((None, each[1:]) for each in clash.differences)
        table.setMinimumHeight(px(min(280, 70 + 31 * len(clash.differences))))
        self.body.addWidget(table, 1)
        self.extras.addWidget(button(_("Keep both"), lambda: self._close_with(Choice("both"))))
        if not alone:
            self.extras.addWidget(button(_("Skip"), lambda: self._close_with(Choice("skip"))))
        self.accepted.connect(lambda: decide(self._choice))

    def _close_with(self, choice: Choice) -> None:
        self._choice = choice
        self.accept()

"""Asks what to do with a file whose character or encounter is in the library already."""

from collections.abc import Callable

from PySide6.QtWidgets import QAbstractItemView, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.exchange.clashes import Clash
from coema_desktop.play.exchange.importing import Choice
from coema_desktop.play.operation import ENCOUNTER
from coema_desktop.ui.kit.dialog_parts import EntryList, PassingDialog
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, Banner, Option, Segmented, button, label, row


class ClashDialog(PassingDialog):
    """Cancel gives up the whole import. Skip is offered when there is more to it than this."""

    def __init__(self, parent: QWidget, clash: Clash, decide: Callable[[Choice], None], alone: bool) -> None:
        title = _("“{name}” is already in the library").format(name=clash.record.name)
        if clash.record.type == ENCOUNTER:
            text = _("Updating moves the one that is here to the bin.")
        else:
            text = _("Updating takes the sheet from the file. The master’s secrets stay as they are.")
        super().__init__(parent, title, _("Update"), text=text, width=680)
        self._choice: Choice | None = None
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
        options = (
            Option(clash.sheet_class.wound_fields, _("As in the library")),
            Option((), _("As in the file")),
        )
        self._wounds = Segmented(_("Wounds"), options)
        self._wounds.set_value(clash.sheet_class.wound_fields)
        if clash.wounds_differ:
            self.body.addLayout(row(label(_("Wounds after the update"), "strong"), STRETCH, self._wounds))
        self.extras.addWidget(button(_("Keep both"), lambda: self._close_with(Choice("both"))))
        if not alone:
            self.extras.addWidget(button(_("Skip"), lambda: self._close_with(Choice("skip"))))
        self.accepted.connect(
            lambda: decide(
                self._choice or Choice("update", (*clash.sheet_class.secret_fields, *self._wounds.value()))
            )
        )

    def _close_with(self, choice: Choice) -> None:
        self._choice = choice
        self.accept()

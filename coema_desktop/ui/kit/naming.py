"""Asking the name under which a creature or a combatant becomes a non-player character."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.kit.dialogs import CampaignDialog, show
from coema_desktop.ui.kit.host import Command, Host, offer_step
from coema_desktop.ui.widgets import Combo, Option, TextField, captioned, label

Make = Callable[[Any, str], int]  # from the chosen option's value and the name, to the new character


def naming_command(host: Host, parent: QWidget, options: Sequence[Option], make: Make) -> Command:
    """With several `options`, the dialog also asks which."""
    opening = partial(show, parent, partial(NamingDialog, host, parent, options, make))
    return Command(_("Make a named character…"), opening, "person")


class NamingDialog(CampaignDialog):
    def __init__(self, host: Host, parent: QWidget, options: Sequence[Option], make: Make) -> None:
        super().__init__(host, parent, _("A named character"), _("Create"), 440)
        self._owner, self._make = parent, make
        self._name, self._kind = TextField(_("Name")), Combo(_("Made from"), options)
        self._kind.set_value(options[0].value)
        self.body.addLayout(captioned(_("Name"), self._name))
        if len(options) > 1:
            self.body.addLayout(captioned(_("Made from"), self._kind))
        else:
            self._name.setText(options[0].text)
            self._name.selectAll()
        hint = _("A non-player character keeps wounds, gear and fate from one fight to the next.")
        self.body.addWidget(label(hint, "muted", wrap=True))

    def accept(self) -> None:
        with self.trying():
            name = self.host.desk.record(self._make(self._kind.value(), self._name.text())).name
            super().accept()
            told = _("{name} is now among the non-player characters").format(name=name)
            offer_step(self._owner, told, self.host.desk)

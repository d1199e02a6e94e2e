"""Giving an item or gold to another character."""

import math
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play import characters, giving
from coema_desktop.rules.goods import holdings_of
from coema_desktop.ui.kit.dialogs import CampaignDialog, show
from coema_desktop.ui.kit.host import Command, Host, offer_step
from coema_desktop.ui.widgets import Combo, Option, Stepper, captioned, row
from coema_desktop.words.goods import good_name
from coema_desktop.words.numbers import number


def give_command(host: Host, parent: QWidget, id: int) -> Command:
    opening = partial(show, parent, partial(GiveDialog, host, parent, id))
    return Command(_("Give something…"), opening, "export", group=_("Campaign"))


class GiveDialog(CampaignDialog):
    def __init__(self, host: Host, parent: QWidget, id: int) -> None:
        sheet, others = characters.load(host.desk, id), giving.receivers(host.desk, id)
        self._goods = holdings_of(sheet).listed(sheet)
        if not self._goods:
            raise UserError(_("{name} has nothing to give").format(name=sheet.name))
        if not others:
            raise UserError(_("There is no other character to give it to"))
        super().__init__(host, parent, _("{name} gives").format(name=sheet.name), _("Give"), 460)
        self._owner, self._id = parent, id
        goods = (Option(n, good_name(good), number(good.count)) for n, good in enumerate(self._goods))
        self._what, self._count = Combo(_("What"), goods), Stepper(_("How many"), 1, 1)
        self._whom = Combo(_("To whom"), (Option(each.id, each.name) for each in others))
        self._what.set_value(0)
        self._whom.set_value(others[0].id)
        self._what.chosen.connect(self._limit)
        self._limit(0)
        self.body.addLayout(row((captioned(_("What"), self._what), 1), captioned(_("How many"), self._count)))
        self.body.addLayout(captioned(_("To whom"), self._whom))

    def _limit(self, place: int) -> None:
        self._count.set_range(1, math.ceil(self._goods[place].count))
        self._count.set_value(1)

    def accept(self) -> None:
        self.accept_button.setFocus()  # so that a number half typed counts
        desk, good, taker = self.host.desk, self._goods[self._what.value()], self._whom.value()
        with self.trying():
            giving.give(desk, self._id, taker, good._replace(count=min(good.count, self._count.value())))
            super().accept()
            told = _("Given to {name}: {thing}").format(name=desk.record(taker).name, thing=good_name(good))
            offer_step(self._owner, told, desk)

"""What the overview of a party shows and offers in a freeform game."""

import textwrap
from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _, pgettext
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.play.interlude import busy
from coema_desktop.play.parties import Party
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.rules.goods import GOLD, holdings_of
from coema_desktop.ui.games.freeform.campaign.rest import RestDialog
from coema_desktop.ui.kit.dialogs import show
from coema_desktop.ui.kit.game import GameUi
from coema_desktop.ui.kit.host import Command, Host
from coema_desktop.ui.kit.party import MemberCard, PartyView, members_text
from coema_desktop.ui.widgets import STRETCH, Chip, ElidedLabel, Meter, clear, column, divider, label, row
from coema_desktop.words.clock import time_of
from coema_desktop.words.freeform import afflictions, status_name
from coema_desktop.words.freeform.forms import form_of
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number

_MOST_LETTERS = 200


class FreeformPartyView(PartyView):
    def __init__(self, host: Host, parent: QWidget, game: GameUi) -> None:
        super().__init__(host, parent)
        self._game = game

    def commands(self, members: Sequence[int], party: int | None) -> list[Command]:
        host, parent = self.host, self.parent
        nobody = "" if members else _("The party has no members yet")
        check = partial(self._game.open_check, host, parent, members, CheckRequest(""))
        rest = partial(show, parent, partial(RestDialog, host, parent, members, party))
        command = partial(Command, group=_("Campaign"))
        return [
            command(_("Check"), check, "dice", refusal=nobody, in_play=True),
            command(pgettext("repose", "Rest"), rest, "moon", refusal=nobody or busy(host.desk, members)),
        ]

    def between_scenes(self, members: Sequence[int], party: int) -> list[Command]:
        return self.commands(members, party)

    def member_commands(self, id: int) -> list[Command]:
        return self._game.sheet_commands(self.host, self.parent, id)

    def clock(self, party: Party) -> str:
        return time_of(party.day, party.minutes)

    def new_card(self) -> MemberCard:
        return _Card()

    def summary(self, party: Party, members: Sequence[FreeformSheet]) -> str:
        gold = _("gold in all: {gold}").format(gold=number(sum(sheet.gold for sheet in members)))
        return dotted(party.adventure, self.clock(party), members_text(len(members)), gold)


class _Card(MemberCard):
    def __init__(self) -> None:
        super().__init__()
        self._status, self._points = Chip(), Meter(_("Hit points"))
        self._left, self._afflictions = label("", "small_strong"), label("", "small", "hurt", wrap=True)
        self._numbers, self._goods = column(spacing=4), label("", "small", "muted", wrap=True)
        column(
            row((self.name, 1), self._status, self.more),
            row(label(_("HP"), "caption"), (self._points, 1), self._left),
            self._afflictions,
            divider(),
            self._numbers,
            self._goods,
            STRETCH,
            spacing=8,
            margins=(14, 8, 14, 10),
            on=self,
        )

    def show_member(self, sheet: FreeformSheet, fighting: bool, secrets_shown: bool) -> None:
        self.show_name(sheet.name)
        able = sheet.status == "able"
        self._status.setText(_("In a fight") if able else status_name(sheet.status))
        self._status.set_tone("party" if able else "hurt")
        self._status.setVisible(fighting or not able)
        self._points.set_value(sheet.left, sheet.hp, "wound" if sheet.is_hurt else "pip")
        self._left.setText(f"{sheet.left}/{sheet.hp}")
        self._afflictions.setText(dotted(*afflictions(sheet)))
        self._afflictions.setVisible(bool(self._afflictions.text()))
        clear(self._numbers)
        form = form_of(sheet)
        boxes = (*form.scores, *(each for each in form.numbers if each.value))
        numbers = [(box.field.label, box.field.shown(box.value)) for box in boxes]
        for name, value in (*numbers, *((total.label, total.of(sheet)) for total in form.totals)):
            self._numbers.addLayout(row((ElidedLabel(name, "small"), 1), label(value, "small_strong")))
        goods = (good for good in holdings_of(sheet).listed(sheet) if good.field != GOLD)
        names = [good.name if good.count == 1 else f"{good.name} × {number(good.count)}" for good in goods]
        self._goods.setText(textwrap.shorten(", ".join(names), _MOST_LETTERS, placeholder="…"))

"""The members' cards, laid out so that a usual party takes one screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.kit.party import MemberCard, PartyView
from coema_desktop.ui.kit.records.commands import pop_menu, pop_menu_under
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import column, scrolling

_GAP = 12
_TALL, _WIDE = 212, 288  # the least width of a card
_FEWEST_COLUMNS = 3


class Roster(QWidget):
    opened = Signal(int)

    def __init__(self, view: PartyView, commands: Callable[[int], list[Command]]) -> None:
        super().__init__()
        self._view, self._commands = view, commands
        self.cards: dict[int, MemberCard] = {}
        self._arranged: object = None
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)
        column(scrolling(self._grid), on=self)

    def set_members(self, ids: list[int]) -> None:
        """Whoever stays keeps the same card, and with it the focus."""
        for id in self.cards.keys() - set(ids):
            self._grid.removeWidget(self.cards[id])
            self.cards[id].hide()
            self.cards[id].deleteLater()
        self.cards = {id: self.cards.get(id) or self._new_card(id) for id in ids}
        self._arrange()

    def _new_card(self, id: int) -> MemberCard:
        made = self._view.new_card()
        made.more_pressed.connect(lambda: pop_menu_under(made.more, self._commands(id)))
        made.menu_requested.connect(lambda point: pop_menu(made, self._commands(id), point))
        made.opened.connect(partial(self.opened.emit, id))
        return made

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        count, room = len(self.cards), self.width() + _GAP
        tall = count <= (most := max(1, room // px(_TALL + _GAP)))
        if tall:
            columns = min(most, max(count, _FEWEST_COLUMNS))
        else:
            rows = -(-count // max(1, room // px(_WIDE + _GAP)))
            columns = -(-count // rows)
        if (wanted := (tuple(self.cards.values()), tall, columns)) == self._arranged:
            return
        self._arranged = wanted
        for index in range(max(columns, self._grid.columnCount())):
            self._grid.setColumnStretch(index, int(index < columns))
        for place, card in enumerate(self.cards.values()):
            card.set_tall(tall)
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(place, columns))
            card.show()

"""The loot: a line for each kind of thing, and a column for each taker."""

from functools import partial
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from coema_desktop.collation import searchable
from coema_desktop.i18n import _
from coema_desktop.rules.spoils import even_shares
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import ElidedLabel, SearchField, Stepper, column, label, set_tooltip
from coema_desktop.words.numbers import number

MOST_SHOWN = 30


class Lot(NamedTuple):
    name: str
    total: int
    gold: bool = False
    tip: str = ""


class Taker(NamedTuple):
    id: str
    name: str
    tip: str = ""


class LootTable(QWidget):
    """Gold starts shared evenly. The rest stays on the ground until somebody takes it.

    Of a hoard it shows the first lots, and a field that finds the others.
    """

    def __init__(self, lots: list[Lot], takers: list[Taker], title: str = "") -> None:
        super().__init__()
        self._lots, self._takers = lots, takers
        self._lines: dict[int, _Line] = {}  # by the place of its lot, once it has been shown
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self._grid.setColumnStretch(0, 1)
        self._grid.addWidget(label(title or _("Loot"), "caption"), 0, 0)
        self._grid.addWidget(label(_("Not taken"), "faint", align="right"), 0, 1)
        for across, taker in enumerate(takers, 2):
            heading = ElidedLabel(taker.name, "small_strong")
            heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
            heading.setFixedWidth(px(84))
            set_tooltip(heading, taker.tip, taker.name)
            self._grid.addWidget(heading, 0, across)
        page = column(self._grid, on=self)
        if len(lots) > MOST_SHOWN:
            search = SearchField(_("Search among {count} things").format(count=number(len(lots))))
            search.textChanged.connect(self._show_matches)
            page.insertWidget(0, search)
        self._show_matches("")

    def _show_matches(self, text: str) -> None:
        """Gold, and whatever somebody takes, stay in view."""
        words = searchable(text.strip())
        matches = (n for n, lot in enumerate(self._lots) if not words or words in searchable(lot.name))
        wanted = {*islice(matches, MOST_SHOWN), *(n for n, lot in enumerate(self._lots) if lot.gold)}
        for place in sorted(wanted):
            self._line(place)
        for place, line in self._lines.items():
            for cell in line.cells:
                cell.setVisible(place in wanted or any(line.shares().values()))

    def _line(self, place: int) -> "_Line":
        if place not in self._lines:
            line = self._lines[place] = _Line(self._lots[place], self._takers)
            for across, cell in enumerate(line.cells):
                self._grid.addWidget(cell, len(self._lines), across)
        return self._lines[place]

    def set_shares(self, place: int, shares: dict[str, int]) -> None:
        if shares:
            self._line(place).set_shares(shares)

    def shares(self) -> list[dict[str, int]]:
        """For each lot, how many each taker gets."""
        return [self._lines[n].shares() if n in self._lines else {} for n in range(len(self._lots))]


class _Line:
    def __init__(self, lot: Lot, takers: list[Taker]) -> None:
        name = ElidedLabel(lot.name)
        name.setMaximumWidth(px(260))
        set_tooltip(name, lot.tip, lot.name)
        self._total, self._left = lot.total, label("", "muted", align="right")
        self._steppers: dict[str, Stepper] = {}
        for taker in takers:
            told = _("{thing} for {name}").format(thing=lot.name, name=taker.name)
            share = self._steppers[taker.id] = Stepper(told, 0, lot.total, size="small")
            share.changed.connect(partial(self._balance, taker.id))
        self.cells: list[QWidget] = [name, self._left, *self._steppers.values()]
        self.set_shares(even_shares(lot.total if lot.gold else 0, list(self._steppers)))

    def shares(self) -> dict[str, int]:
        return {id: share.value() for id, share in self._steppers.items()}

    def set_shares(self, shares: dict[str, int]) -> None:
        for id, count in shares.items():
            self._steppers[id].set_value(count)
        self._balance("")

    def _balance(self, favoured: str, _count: int = 0) -> None:
        """Taking more than is left takes it from whoever has most."""
        while (excess := sum(self.shares().values()) - self._total) > 0:
            richest = max((each for id, each in self._steppers.items() if id != favoured), key=Stepper.value)
            richest.set_value(max(0, richest.value() - excess))
        self._left.setText(str(-excess))

"""The loot: a line for each kind of thing, and a column for each taker."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.spoils import even_shares
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import ElidedLabel, Stepper, label, set_tooltip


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
    """Gold starts shared evenly. The rest stays on the ground until somebody takes it."""

    def __init__(self, piles: list[Lot], takers: list[Taker], title: str = "") -> None:
        super().__init__()
        self._piles = piles
        self._shares: list[dict[str, Stepper]] = []
        self._left = [label("", "muted", align="right") for _pile in piles]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(title or _("Loot"), "caption"), 0, 0)
        grid.addWidget(label(_("Not taken"), "faint", align="right"), 0, 1)
        for across, taker in enumerate(takers, 2):
            heading = ElidedLabel(taker.name, "small_strong")
            heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
            heading.setFixedWidth(px(84))
            set_tooltip(heading, taker.tip, taker.name)
            grid.addWidget(heading, 0, across)
        for place, pile in enumerate(piles):
            name = ElidedLabel(pile.name)
            name.setMaximumWidth(px(260))
            set_tooltip(name, pile.tip, name.text())
            grid.addWidget(name, place + 1, 0)
            grid.addWidget(self._left[place], place + 1, 1)
            start = even_shares(pile.total if pile.gold else 0, [taker.id for taker in takers])
            self._shares.append({})
            for across, taker in enumerate(takers, 2):
                told = _("{thing} for {name}").format(thing=name.text(), name=taker.name)
                share = self._shares[place][taker.id] = Stepper(told, 0, pile.total, size="small")
                share.set_value(start[taker.id])
                share.changed.connect(partial(self._balance, place, taker.id))
                grid.addWidget(share, place + 1, across)
            self._balance(place, "")

    def _balance(self, place: int, favoured: str, _count: int = 0) -> None:
        """Taking more than is left takes it from whoever has most."""
        shares, total = self._shares[place], self._piles[place].total
        while (excess := sum(share.value() for share in shares.values()) - total) > 0:
            richest = max((share for id, share in shares.items() if id != favoured), key=Stepper.value)
            richest.set_value(max(0, richest.value() - excess))
        self._left[place].setText(str(-excess))

    def set_shares(self, place: int, shares: dict[str, int]) -> None:
        for id, count in shares.items():
            self._shares[place][id].set_value(count)
        self._balance(place, "")

    def shares(self) -> list[dict[str, int]]:
        """For each lot, how many each taker gets."""
        return [{id: share.value() for id, share in shares.items()} for shares in self._shares]

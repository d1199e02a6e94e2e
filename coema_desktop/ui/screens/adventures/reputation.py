"""What the world thinks of an adventure's party."""

import contextlib

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Adventure
from coema_desktop.i18n import _
from coema_desktop.play.adventures import store
from coema_desktop.play.game import Standing, play_of
from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.ui.kit.host import Command, Host, perform
from coema_desktop.ui.screens.adventures.section import Section
from coema_desktop.ui.theme import Tone
from coema_desktop.ui.widgets import (
    ElidedLabel,
    label,
    row,
    set_tooltip,
)
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import signed


class Reputation(Section):
    def __init__(self, host: Host) -> None:
        super().__init__(_("Reputation"), _("Note a reputation"), self._ask)
        self._host = host
        self._note: Command | None = None

    def _ask(self) -> None:
        if self._note:
            perform(self, self._note)

    def show_reputation(self, adventure: Adventure, note: Command | None) -> None:
        """`note` is None if there is no party, or the game has no reputation."""
        self._note = note
        groups: dict[str, list[tuple[str, Standing]]] = {}
        with self._host.desk.reading() as operation:
            for record in map(operation.get, store.members_of(operation, adventure)):
                with contextlib.suppress(UserError):
                    for standing in play_of(record.system).reputation(sheet_of(record)):
                        groups.setdefault(standing.among, []).append((record.name, standing))
        self.setVisible(bool(note or groups))
        if self.renew(groups):
            for among, known in groups.items():
                low, high = min(each.score for _name, each in known), max(each.score for _name, each in known)
                tone: Tone = "good" if low > 0 else "hurt" if high < 0 else "muted"
                score = label(
                    signed(low) if low == high else f"{signed(low)} … {signed(high)}", "strong", tone
                )
                name = ElidedLabel(among)
                told = (dotted(f"{who} {signed(each.score)}", each.reason) for who, each in known)
                set_tooltip(name, "\n".join(told), among)
                self.rows.addLayout(row((name, 1), score, margins=(14, 4, 8, 4)))

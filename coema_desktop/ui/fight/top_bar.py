"""The bar over the fight."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from coema_desktop.i18n import _
from coema_desktop.play import encounters
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.master import use_real_dice
from coema_desktop.ui.kit.host import Command, reporting
from coema_desktop.ui.kit.tv import CURTAIN, Showing
from coema_desktop.ui.kit.tv_button import TvButton
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Option,
    Panel,
    Segmented,
    TextField,
    button,
    holder,
    icon_button,
    label,
    row,
    set_tooltip,
)

ROSTER_WIDTH, LOG_WIDTH = 256, 320


class TopBar(Panel):
    def __init__(
        self,
        controller: FightController,
        advance: Callable[[], Command],
        more: Callable[[], None],
    ) -> None:
        super().__init__("panel", "bottom")
        self._controller = controller
        self._advance = advance
        host = controller.host
        back = icon_button(
            "chevron-left",
            _("Back to the encounters"),
            lambda: host.go("encounters", controller.encounter.id),
        )
        self._name = TextField(_("Name of the encounter"), flat=True, role="section")
        self._name.committed.connect(self._rename)
        self._round = label("", "strong")
        self._next = button("", lambda: advance().run(), icon="chevron-right", icon_after=True)
        self._undo = icon_button("undo", _("Undo"), controller.undo, token="text")
        self._redo = icon_button("redo", _("Redo"), controller.redo, token="text")
        self._dice = Segmented(
            _("Dice"),
            [
                Option(False, _("App’s dice")),
                Option(
                    True,
                    _("Real dice"),
                    tip=_("The party rolls its own. A combatant’s menu sets it one by one."),
                ),
            ],
        )
        self._dice.chosen.connect(self._choose_dice)
        self.tv = TvButton(host.tv, self._for_the_tv, self._first_on_the_tv)
        search = _("Search commands and rules")
        self._search = button(search, host.open_palette, icon="search", tip="Ctrl+K")
        self._small_search = icon_button("search", search, host.open_palette, "framed")
        self.more = icon_button("more", _("More"), more, "framed")
        left = holder(row(back, (self._name, 1), spacing=2, margins=(8, 0)))
        left.setFixedWidth(px(ROSTER_WIDTH))
        turn = (self._round, 4, self._next, self._undo, self._redo)
        tools = (self._dice, self.tv, self._search, self._small_search, self.more)
        row(left, 18, *turn, STRETCH, *tools, spacing=6, margins=(0, 8, 16, 8), on=self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        encounter, fight, advance = self._controller.encounter, self._controller.fight, self._advance()
        if self._name.text() != encounter.name and not self._name.hasFocus():
            self._name.set_text(encounter.name)
            self._name.setCursorPosition(0)
        self._round.setText(_("Round {number}").format(number=fight.round) if fight.round else "")
        self._next.set_text(advance.text)
        self._next.setEnabled(not advance.refusal)
        set_tooltip(self._next, advance.refusal or f"{advance.text} ({advance.keys})")
        self._undo.setEnabled(encounter.can_undo)
        self._redo.setEnabled(encounter.can_redo)
        self._dice.set_value(any(c.real_dice for c in fight.combatants.values()))
        self._dice.setEnabled(bool(fight.combatants) and not fight.ended)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where room is short, the search keeps only its icon."""
        self._search.setVisible(self.width() >= px(1360))
        self._small_search.setVisible(self.width() < px(1360))

    def _for_the_tv(self) -> list[tuple[str, Showing]]:
        id = self._controller.encounter.id
        return [(_("Show this fight"), Showing("fight", id)), (_("Show the party"), Showing("party", id))]

    def _first_on_the_tv(self) -> Showing:
        """The foes of a prepared encounter are still a surprise."""
        encounter = self._controller.encounter
        return CURTAIN if encounter.phase == "prepared" else Showing("fight", encounter.id)

    def _choose_dice(self, real: bool) -> None:
        use_real_dice(self._controller, real)

    def _rename(self, name: str) -> None:
        with reporting(self):
            encounters.rename(self._controller.host.desk, self._controller.encounter.id, name)

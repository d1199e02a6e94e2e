"""The bar over the fight."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QSizePolicy

from coema_desktop.i18n import _
from coema_desktop.play import encounters
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.master import use_real_dice
from coema_desktop.ui.fight.scene import way_back
from coema_desktop.ui.kit.host import Command, reporting
from coema_desktop.ui.kit.keys import with_keys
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
NARROWEST_NAME = 190


class TopBar(Panel):
    def __init__(
        self,
        controller: FightController,
        advance: Callable[[], Command],
        foes_turns: Callable[[], Command],
        notes: Callable[[], None],
        more: Callable[[], None],
    ) -> None:
        super().__init__("panel", "bottom")
        self._controller = controller
        self._advance, self._foes_turns = advance, foes_turns
        self._fitted = (0, 0)
        host = controller.host
        back = icon_button(
            "chevron-left",
            way_back(host, controller.encounter.id).text,
            lambda: way_back(host, controller.encounter.id).run(),
        )
        self._name = TextField(_("Name of the encounter"), flat=True, role="section")
        self._name.committed.connect(self._rename)
        self._round = label("", "strong")
        self._next = button("", lambda: advance().run(), icon="chevron-right", icon_after=True)
        foes = _("Play the foes’ turns")
        self._foes = button(foes, lambda: foes_turns().run(), icon="play", tip=with_keys(foes, "Ctrl+Enter"))
        self._foes.setAccessibleName(foes)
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
        self._search = button(_("Search"), host.open_palette, icon="search", tip=with_keys(search, "Ctrl+K"))
        self._search.setAccessibleName(search)
        self._notes = button(_("Notes"), notes, icon="note", tip=with_keys(_("Master’s notes"), "J"))
        self._small_notes = icon_button("note", _("Notes"), notes, "framed")
        self._small_search = icon_button("search", search, host.open_palette, "framed")
        self.more = icon_button("more", _("More"), more, "framed")
        self._left = left = holder(row(back, (self._name, 1), spacing=2, margins=(8, 0)))
        turn = (self._round, 4, self._next, self._foes, self._undo, self._redo)
        tools = (
            self._dice,
            self.tv,
            self._notes,
            self._small_notes,
            self._search,
            self._small_search,
            self.more,
        )
        self._row = row(left, 18, *turn, STRETCH, *tools, spacing=6, margins=(0, 8, 16, 8), on=self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def refresh(self, main_text: str) -> None:
        """`main_text` is on the stage's big button, which the bar need not repeat before the first round."""
        encounter, fight, advance = self._controller.encounter, self._controller.fight, self._advance()
        if self._name.text() != encounter.name and not self._name.hasFocus():
            self._name.set_text(encounter.name)
        set_tooltip(self._name, encounter.name)  # a long one is cut
        self._round.setText(_("Round {number}").format(number=fight.round) if fight.round else "")
        for turning in (self._next, self._foes):
            turning.setVisible(bool(fight.round) or advance.text != main_text)
        self._next.set_text(advance.text)
        self._next.setEnabled(not advance.refusal)
        set_tooltip(self._next, advance.refusal or f"{advance.text} ({advance.keys})")
        self._foes.setEnabled(not self._foes_turns().refusal)
        self._undo.setEnabled(encounter.can_undo)
        self._redo.setEnabled(encounter.can_redo)
        self._dice.set_value(any(c.real_dice for c in fight.combatants.values()))
        self._dice.setEnabled(bool(fight.combatants) and not fight.ended)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self.layout():
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        """Where room is short, buttons shrink to icons; then goes what the menu and the keys also do."""
        if self._fitted == (self.width(), self._row.sizeHint().width()):
            return
        for step in range(7):
            self._search.setVisible(step < 1)
            self._small_search.setVisible(1 <= step < 6)
            self._notes.setVisible(step < 2)
            self._small_notes.setVisible(step >= 2)
            self._left.setFixedWidth(px(ROSTER_WIDTH) if step < 3 else NARROWEST_NAME)
            self._foes.set_text(_("Play the foes’ turns") if step < 4 else _("Foes"))
            self._redo.setVisible(step < 4)
            self._dice.setVisible(step < 5)
            self._row.invalidate()
            if self._row.sizeHint().width() <= self.width():
                break
        spare = max(0, self.width() - self._row.sizeHint().width())
        self._left.setFixedWidth(min(px(ROSTER_WIDTH), self._left.width() + spare))
        self._row.invalidate()
        self._fitted = self.width(), self._row.sizeHint().width()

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

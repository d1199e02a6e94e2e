"""One page on which a paper sheet is typed in."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QShowEvent

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation.copying import Copying
from coema_desktop.ui.games.coema.typing_in.form import PaperForm
from coema_desktop.ui.games.coema.typing_in.review import Review
from coema_desktop.ui.kit.host import Command, Host, Screen, offer_undo, reporting
from coema_desktop.ui.kit.keys import written
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, button, column, label, panel, row, scrolling
from coema_desktop.ui.widgets.tab_order import TabOrder

CREATE_KEYS = "Ctrl+Return"


class TypingScreen(Screen):
    immersive: ClassVar[bool] = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.copying = Copying(host.desk)
        self._form, self._review, self._tab_order = PaperForm(), Review(), TabOrder()
        self._form.setMaximumWidth(px(1200))
        self._form.typed.connect(lambda key, text: self._do(partial(self.copying.set, key, text)))
        self._form.left.connect(self._spell_out)
        self._review.wants_field.connect(self._focus)
        self._area = scrolling(row(STRETCH, (self._form, 1000), STRETCH, spacing=0))
        self._create_button = button(_("Create the character"), self._create, "primary", icon="check")
        footer = row(
            button(_("Close"), self._close, "quiet", tip=_("The draft is kept for next time")),
            button(_("Discard the draft"), self._discard, "quiet", icon="trash"),
            STRETCH,
            label(written(CREATE_KEYS), "faint"),
            self._create_button,
            margins=(32, 10, 24, 10),
        )
        work = row((self._area, 1), self._review, spacing=0)
        column((work, 1), panel(footer, "background", "top"), spacing=0, on=self)
        for keys in (CREATE_KEYS, "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, self._create)

    def enter(self, id: int | None) -> None:
        self._do(self.copying.read_house)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._focus("name")

    def commands(self) -> list[Command]:
        return [
            Command(_("Create the character"), self._create, "check", CREATE_KEYS),
            Command(_("Discard the draft"), self._discard, "trash"),
        ]

    def undo_label(self) -> str:
        return self.copying.history.last_change()

    def redo_label(self) -> str:
        return self.copying.history.last_change(redo=True)

    def undo(self) -> None:
        self._do(self.copying.turn_back)

    def redo(self) -> None:
        self._do(partial(self.copying.turn_back, redo=True))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        elif self._create_button.hasFocus():
            self._create()
        else:
            self._area.focusNextChild()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Scrolls well ahead of the typist."""
        moved = super().focusNextPrevChild(forward)
        if (field := self.focusWidget()) and self._form.isAncestorOf(field):
            self._area.ensureWidgetVisible(field, 0, px(80))
        return moved

    def _do(self, change: Callable[[], object]) -> None:
        with reporting(self):
            change()
        read, typed = self.copying.read, self.copying.typed
        self._form.show_typed(typed, read.settled)
        # A field that is still to come is no fault yet.
        self._review.redraw(
            read.sheet, [each for each in read.problems if each.key in typed or not each.blocks]
        )
        self._tab_order.follow(self._form)

    def _spell_out(self, key: str) -> None:
        """A name that was cut short is shown as it was understood."""
        if spelled := self.copying.read.spelled.get(key):
            self._do(partial(self.copying.set, key, spelled))

    def _focus(self, key: str) -> None:
        field = self._form.fields[key]
        field.setFocus(Qt.FocusReason.TabFocusReason)
        self._area.ensureWidgetVisible(field)

    def _close(self) -> None:
        self.host.go("characters")

    def _discard(self) -> None:
        if self.copying.typed:
            self._do(self.copying.discard)
            self._focus("name")
            offer_undo(self, _("The draft was discarded"), self.undo)

    def _create(self) -> None:
        if problem := self.copying.read.refusal:
            self._review.redraw(self.copying.read.sheet, self.copying.read.problems)
            self._review.explain(problem.key)
            return
        with reporting(self):
            self.host.go("characters", self.copying.create())

"""The seven steps down the side, each with its state and what was chosen."""

from functools import partial
from typing import Literal

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation.draft import STEPS, Step
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.ui.games.coema.wizard.page import step_name
from coema_desktop.ui.games.coema.wizard.recap import in_brief
from coema_desktop.ui.theme import Token, colour, draw_icon, px
from coema_desktop.ui.widgets import STRETCH, IconLabel, Panel, button, column, label, row, set_tooltip
from coema_desktop.ui.widgets.painting import CENTER, draw_box, draw_text, has_keyboard_focus, smooth_painter

State = Literal["ahead", "present", "done", "faulty"]


class _StepButton(QAbstractButton):
    def __init__(self, step: Step) -> None:
        super().__init__()
        self._step = step
        self._state: State = "ahead"
        self._line = ""
        self.setAccessibleName(
            _("Step {number}: {name}").format(number=STEPS.index(step) + 1, name=step_name(step))
        )
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedHeight(px(52))

    def redraw(self, state: State, line: str) -> None:
        self._state, self._line = state, line
        set_tooltip(self, line)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        present, middle = self._state == "present", self.height() / 2
        plate = QRectF(self.rect()).adjusted(0, px(4), 0, -px(4))
        badge = QRectF(px(12), middle - px(12), px(24), px(24))
        with smooth_painter(self) as painter:
            top = middle if self._step == STEPS[0] else 0
            bottom = middle if self._step == STEPS[-1] else self.height()
            painter.fillRect(QRectF(badge.center().x(), top, 1, bottom - top), colour("border"))
            if present or (self.underMouse() and self.isEnabled()):
                draw_box(painter, plate, "card" if present else "line", "line", 8)
            if has_keyboard_focus(self):
                draw_box(painter, plate, None, "focus", 8, 2)
            self._draw_badge(painter, badge)
            words = QRectF(px(48), middle - px(18 if self._line else 10), self.width() - px(52), px(20))
            ink: Token = "muted" if self._state == "ahead" else "text"
            draw_text(painter, words, step_name(self._step), "strong" if present else "body", ink)
            tone: Token | None = "hurt" if self._state == "faulty" else None
            draw_text(painter, words.translated(0, px(17)), self._line, "faint", tone)

    def _draw_badge(self, painter: QPainter, badge: QRectF) -> None:
        radius, number = badge.width() / 2, str(STEPS.index(self._step) + 1)
        if self._state == "done":
            draw_box(painter, badge, "text", radius=radius)
            draw_icon(painter, badge.adjusted(5, 5, -5, -5), "check", "panel")
        elif self._state == "ahead":
            draw_box(painter, badge, "panel", "border", radius)
            draw_text(painter, badge, number, "small_strong", "faint", CENTER)
        else:
            faulty = self._state == "faulty"
            draw_box(painter, badge, "badge" if faulty else "primary", radius=radius)
            draw_text(painter, badge, "!" if faulty else number, "small_strong", "on_primary", CENTER)


class StepList(Panel):
    chosen = Signal(str)
    discarded = Signal()

    def __init__(self) -> None:
        super().__init__("panel", "right")
        self._progress = label("", "faint")
        self._buttons = {step: _StepButton(step) for step in STEPS}
        for step, each in self._buttons.items():
            each.clicked.connect(partial(self._clicked, step))
        self._mark = IconLabel("check", "good", 14)
        self._saved = label("", "faint", wrap=True)
        self._discard = button(_("Discard the draft"), self.discarded.emit, "quiet", icon="trash")
        column(
            column(label(_("New character"), "section"), self._progress, spacing=2, margins=(12, 0)),
            16,
            *self._buttons.values(),
            STRETCH,
            row(self._discard, STRETCH),
            row(self._mark, (self._saved, 1), spacing=6, margins=(12, 4)),
            spacing=0,
            margins=(12, 30, 12, 18),
            on=self,
        )
        self.setFixedWidth(px(220))

    def _clicked(self, step: Step) -> None:
        self.chosen.emit(step)

    def redraw(self, bench: Workbench) -> None:
        draft, faults, lines = bench.draft, bench.faults(), in_brief(bench.sheet)
        number = STEPS.index(draft.step) + 1
        self._progress.setText(_("Step {number} of {count}").format(number=number, count=len(STEPS)))
        for step, each in self._buttons.items():
            each.setEnabled(bench.can_go(step))
            if step == draft.step:
                each.redraw("present", lines[step])
            elif not draft.has_reached(step) or step == "summary":
                each.redraw("ahead", "")
            else:
                each.redraw("faulty" if step in faults else "done", faults.get(step, lines[step]))
        failed = bool(bench.unsaved)
        self._mark.set_icon("warning" if failed else "check", "hurt" if failed else "good")
        self._saved.setText(
            _("Draft not saved: {cause}").format(cause=bench.unsaved) if failed else _("Draft saved")
        )
        self._saved.set_tone("hurt" if failed else None)
        for widget in (self._mark, self._saved, self._discard):
            widget.setVisible(not draft.is_blank)

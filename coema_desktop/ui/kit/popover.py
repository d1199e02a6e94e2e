"""A small card that opens beside a value."""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLayout, QWidget

from coema_desktop.ui.theme import colour, is_dark, px
from coema_desktop.ui.widgets import column, holder, panel, scrolling
from coema_desktop.ui.widgets.painting import draw_box, smooth_painter

_GAP = 8


class Popover(QWidget):
    """A clear sheet over the whole window, with the card on it. Escape, Enter or a click elsewhere closes it.

    It is no window of its own, so that the window's shortcuts keep working.
    """

    closed = Signal(bool)  # false if by Escape

    def __init__(self, anchor: QWidget, name: str, content: QLayout, spot: QRect | None = None) -> None:
        window = anchor.window()
        super().__init__(window)
        self._anchor, self._open = anchor, True
        self._spot = (spot or anchor.rect()).translated(anchor.mapTo(window, QPoint()))
        self._corner: QPoint | None = None
        self._content = holder(content)
        self.card = panel(column(scrolling(self._content), margins=1), "raised")
        self.card.setParent(self)
        self.card.setAccessibleName(name)
        window.installEventFilter(self)
        anchor.destroyed.connect(self.deleteLater)

    def open(self) -> None:
        self.show()
        self.raise_()
        self.settle()
        self._corner = self.card.pos()
        (self._stops() or [self.card])[0].setFocus(Qt.FocusReason.TabFocusReason)

    def settle(self) -> None:
        """Under its value if there is room, or else beside it."""
        room, spot = self.window().rect().adjusted(_GAP, _GAP, -_GAP, -_GAP), self._spot
        self.setGeometry(self.window().rect())
        if layout := self._content.layout():
            layout.activate()
        width = max(px(320), self._content.minimumSizeHint().width() + 14)
        wanted = max(self._content.heightForWidth(width - 4), self._content.minimumSizeHint().height()) + 4
        area = QRect(spot.left(), spot.bottom() + 4, width, min(wanted, room.height()))
        if self._corner is not None:
            area.moveTopLeft(self._corner)  # or a stepper would slip from under the pointer
        elif area.bottom() > room.bottom():
            beside = spot.left() - width - 4
            area.moveTo(beside if beside > room.left() else spot.right() + 4, spot.top())
        area.moveRight(min(area.right(), room.right()))
        area.moveBottom(min(area.bottom(), room.bottom()))
        self.card.setGeometry(area)
        self.update()

    def finish(self, keep: bool = True) -> None:
        if not self._open:
            return
        self._open = False
        focus = self.window().focusWidget()
        if focus and self.isAncestorOf(focus):
            focus.clearFocus()  # which makes a field hand over what is typed
            self._anchor.setFocus()
        self.hide()
        self.deleteLater()
        self.closed.emit(keep)

    def _stops(self) -> list[QWidget]:
        """Not along the focus chain: PySide before 6.12 would take all of it for deleted with the popover."""
        own = (each for each in self.findChildren(QWidget) if each.focusPolicy() & Qt.FocusPolicy.TabFocus)
        return [each for each in own if each.isVisible() and each.isEnabled() and not each.focusProxy()]

    def focusNextPrevChild(self, forward: bool) -> bool:
        stops, focus = self._stops(), self.window().focusWidget()
        if stops:
            place = stops.index(focus) + (1 if forward else -1) if focus in stops else 0
            stops[place % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.window().focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self.finish(keep=False)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if isinstance(focus, QAbstractButton) and not focus.isCheckable():
                focus.click()
            else:
                self.finish()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self.card.geometry().contains(point):
            return
        # The click goes on to what it was aimed at, which saving may move, so that is found first.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        under = self.window().childAt(point)
        within = under.mapFromGlobal(event.globalPosition()) if under else QPointF()
        self.finish()
        if under and not self._spot.contains(point):  # which would only open this again
            _click(under, within, event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click on a value leaves its editor open."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.card.geometry().contains(event.position().toPoint()):
            self.finish()

    def paintEvent(self, event: QPaintEvent) -> None:
        shade = colour("rail", 0.14) if is_dark() else colour("text", 0.02)
        with smooth_painter(self) as painter:
            for spread in range(1, 9):
                area = self.card.geometry().adjusted(-spread, 3 - spread, spread, 3 + spread)
                draw_box(painter, area, shade, radius=8 + spread)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self._open:
            self.settle()
        return False


def _click(widget: QWidget, point: QPointF, like: QMouseEvent) -> None:
    if widget.focusPolicy().value & Qt.FocusPolicy.ClickFocus.value:
        widget.setFocus(Qt.FocusReason.MouseFocusReason)
    held = {
        QEvent.Type.MouseButtonPress: like.button(),
        QEvent.Type.MouseButtonRelease: Qt.MouseButton.NoButton,
    }
    for kind, buttons in held.items():
        again = QMouseEvent(kind, point, like.globalPosition(), like.button(), buttons, like.modifiers())
        QApplication.sendEvent(widget, again)

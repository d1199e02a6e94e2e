"""Uses a window as a person does: finds what is visible by its name, and sends it clicks and keys."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextDocumentFragment, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from coema_desktop.ui.widgets.silhouette import Silhouette

LEFT = Qt.MouseButton.LeftButton
FIELDS = (QLineEdit, QAbstractSpinBox, QPlainTextEdit, QTextEdit)


def shown(qtbot, widget, size=None):
    """Opens `widget` as the active window, which focus and shortcuts need."""
    # qtbot holds only a weak reference; the callback keeps the window until the test ends.
    qtbot.addWidget(widget, before_close_func=lambda _closing: widget)
    if size:
        widget.resize(*size)
    widget.show()
    widget.activateWindow()
    qtbot.waitUntil(widget.isActiveWindow)
    return widget


def settle():
    """Lets pending layouts, deletions and queued calls happen."""
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def plain(rich):
    return QTextDocumentFragment.fromHtml(rich).toPlainText()


def text_of(widget):
    if isinstance(widget, QAbstractButton):
        return widget.text().replace("&&", "&").strip()
    if isinstance(widget, QLabel):
        return plain(widget.text()) if widget.textFormat() == Qt.TextFormat.RichText else widget.text()
    return ""


def tooltip_of(widget):
    return plain(widget.toolTip())


def visible(root, kind=QWidget):
    settle()
    kinds = kind if isinstance(kind, tuple) else (kind,)
    return [each for each in root.findChildren(QWidget) if isinstance(each, kinds) and each.isVisible()]


def texts(root):
    """What every visible label and button says."""
    return [text for each in visible(root) if (text := text_of(each))]


def sees(root, words):
    return any(words in text for text in texts(root))


def find_all(root, name, kind=QWidget):
    """Those with this accessible name or, if there are none, with this text."""
    candidates = visible(root, kind)
    named = [each for each in candidates if each.accessibleName() == name]
    return named or [each for each in candidates if text_of(each) == name]


def find(root, name, kind=QWidget):
    found = find_all(root, name, kind)
    if len(found) != 1:
        others = sorted({each.accessibleName() or text_of(each) for each in visible(root, kind)} - {""})
        raise LookupError(f"{len(found)} visible widgets are called {name!r}. There are: {others}")
    return found[0]


def _usable(target, name, kind):
    widget = target if name is None else find(target, name, kind)
    assert widget.isVisible(), f"{name or widget} is hidden"
    assert widget.isEnabled(), f"{name or widget} is disabled"
    return widget


def click(target, name=None):
    """Clicks the button called `name` inside `target`, or `target` itself."""
    widget = _usable(target, name, QAbstractButton)
    point = widget.rect().center()
    if not isinstance(widget, QAbstractButton) or not widget.hitButton(point):
        point = QPoint(8, point.y()) if isinstance(widget, QAbstractButton) else point
    if widget.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents):
        widget, point = widget.parentWidget(), widget.mapToParent(point)
    QTest.mouseClick(widget, LEFT, pos=point)
    settle()


def click_part(root, part, double=False):
    """Clicks on the drawing of a part, such as "head", in the one silhouette in view."""
    (body,) = [root] if isinstance(root, Silhouette) else visible(root, Silhouette)
    (QTest.mouseDClick if double else QTest.mouseClick)(body, LEFT, pos=body.point_of(part))
    settle()


def click_row(view: QAbstractItemView, text):
    """Clicks the first row whose text or accessible text starts with `text`."""
    model = view.model()
    for index in (model.index(number, 0) for number in range(model.rowCount())):
        told = (index.data(role) or "" for role in (Qt.DisplayRole, Qt.AccessibleTextRole))
        if any(str(each).startswith(text) for each in told):
            view.scrollTo(index)
            QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
            settle()
            return
    raise LookupError(f"No row starts with {text!r}")


def type_text(widget, text):
    """Key by key, in any alphabet."""
    for letter in text:
        if letter == "\n":
            QTest.keyClick(widget, Qt.Key.Key_Return)
        elif letter.isascii():
            QTest.keyClicks(widget, letter)
        else:
            QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, 0, Qt.NoModifier, letter))


def fill(root, name, text, leave=True):
    """Types over what the field called `name` holds, and then leaves it."""
    field = _usable(root, name, FIELDS)
    field.setFocus()
    field.selectAll()
    QTest.keyClick(field, Qt.Key.Key_Delete)
    type_text(field, str(text))
    if leave:
        field.clearFocus()
    settle()
    return field


def press(target, keys):
    """Such as "Return" or "Ctrl+Z", sent to whatever has the focus in `target`'s window."""
    QTest.keySequence(target.window().focusWidget() or target, QKeySequence(keys))
    settle()


def choose(root, name, text):
    """Drops down the combo box called `name`, and picks the entry `text` with the arrows and Enter."""
    combo = _usable(root, name, QComboBox)
    wanted = combo.findText(text)
    assert wanted >= 0, f"No {text!r} among {[combo.itemText(i) for i in range(combo.count())]}"
    window, view = combo.window(), combo.view()
    combo.setFocus()
    QTest.keyClick(combo, Qt.Key.Key_F4)
    QTest.keyClick(view, Qt.Key.Key_Home)
    for _ in range(combo.count()):
        if view.currentIndex().row() < wanted:
            QTest.keyClick(view, Qt.Key.Key_Down)
    reached = view.currentIndex().row() == wanted
    QTest.keyClick(view, Qt.Key.Key_Return if reached else Qt.Key.Key_Escape)
    window.activateWindow()
    settle()
    assert reached, f"{text!r} cannot be chosen"


def turn_wheel(widget):
    middle = QPointF(widget.rect().center())
    turn = (QPoint(), QPoint(0, -120), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False)
    QApplication.sendEvent(widget, QWheelEvent(middle, widget.mapToGlobal(middle), *turn))

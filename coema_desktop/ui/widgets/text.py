"""Labels and tooltips in which a user's text is always just text."""

import html

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip, QWidget

from coema_desktop.ui.theme import Role, Token, Tone, draw_icon, px

LONGEST_SHOWN = 3000  # letters


def clipped(text: str, most: int = LONGEST_SHOWN) -> str:
    """Laying out megabytes takes seconds, and nobody reads them in a line, a card or a tooltip."""
    return text if len(text) <= most else f"{text[:most]}…"


def escaped(text: str) -> str:
    """For a place inside rich text."""
    return html.escape(text).replace("\n", "<br>")


def literal(text: str) -> str:
    """For a button, tab or menu, where `&` would mark a shortcut and a tab would start a column."""
    return " ".join(clipped(text).replace("&", "&&").split())


def tooltip(text: str, title: str = "") -> str:
    """Plain text, under an optional bold line, in the form that Qt's tooltips need."""
    text, title = clipped(text), clipped(title)
    lines = [f"<b>{escaped(title)}</b>"] if title else []
    if text:
        lines.append(escaped(text))
    longest = max(map(len, f"{title}\n{text}".split("\n")))
    spacing = "pre" if longest <= 60 else "pre-wrap"
    return f'<p style="white-space:{spacing}">{"<br>".join(lines)}</p>' if lines else ""


def set_tooltip(target: QWidget | QAction, text: str, title: str = "") -> None:
    target.setToolTip(tooltip(text, title))
    if isinstance(target, QWidget):
        target.setAccessibleDescription(f"{title}\n{text}".strip())


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet reads. It costs nothing if the value is the same."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.update()


class Label(QLabel):
    def __init__(self, text: str = "", role: Role = "body", tone: Tone | None = None) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setProperty("tone", tone or "")

    def set_tone(self, tone: Tone | None) -> None:
        restyle(self, "tone", tone or "")


def label(
    text: str = "", role: Role = "body", tone: Tone | None = None, *, wrap: bool = False, align: str = "left"
) -> Label:
    made = Label(text, role, tone)
    made.setWordWrap(wrap)
    sides = {"center": Qt.AlignmentFlag.AlignHCenter, "right": Qt.AlignmentFlag.AlignRight}
    made.setAlignment(sides.get(align, Qt.AlignmentFlag.AlignLeft) | Qt.AlignmentFlag.AlignVCenter)
    return made


class EmphasisLabel(Label):
    """A line with some values in bold, as in “**27** of 32”."""

    def __init__(self, role: Role = "muted", tone: Tone | None = None) -> None:
        super().__init__("", role, tone)
        self.setTextFormat(Qt.TextFormat.RichText)

    def say(self, template: str, *bold: str, **values: object) -> None:
        """Fills the template's named fields; those named in `bold` stand out."""
        fields = {name: escaped(str(value)) for name, value in values.items()}
        fields |= {name: f"<b>{fields[name]}</b>" for name in bold}
        self.setText(escaped(template).format(**fields))
        self.setAccessibleName(template.format(**values))


class ElidedLabel(Label):
    """One line that gives way with an ellipsis, and then shows the whole in a tooltip."""

    def minimumSizeHint(self) -> QSize:
        return QSize(min(px(24), self.sizeHint().width()), self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        return QSize(self.fontMetrics().horizontalAdvance(self._line()) + 2, self.fontMetrics().height())

    def _line(self) -> str:
        return " ".join(clipped(self.text()).splitlines())

    def shown_text(self) -> str:
        return self.fontMetrics().elidedText(self._line(), Qt.TextElideMode.ElideRight, self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), self.shown_text())

    def event(self, event: QEvent) -> bool:
        cut = isinstance(event, QHelpEvent) and not self.toolTip() and self.shown_text() != self.text()
        if cut and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), tooltip(self.text()), self)
            return True
        return super().event(event)


class Chip(Label):
    def __init__(self, text: str = "", tone: Tone = "muted") -> None:
        super().__init__(text, "chip", tone)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMargin(2)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)


class IconLabel(QWidget):
    def __init__(self, name: str, token: Token = "muted", size: int = 16) -> None:
        super().__init__()
        self._size = size
        self.set_icon(name, token)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_icon(self, name: str, token: Token = "muted") -> None:
        self._name = name
        self._token: Token = token
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(self._size), px(self._size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_icon(painter, self.rect(), self._name, self._token)

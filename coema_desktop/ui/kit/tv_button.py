"""The button that says what the TV shows, and offers what else it could."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from coema_desktop.i18n import _, pgettext
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.kit.keys import CURTAIN_KEY, written
from coema_desktop.ui.kit.menus import pop_up
from coema_desktop.ui.kit.tv import CURTAIN, Showing, Tv
from coema_desktop.ui.theme import Token, draw_icon, px
from coema_desktop.ui.widgets import Button, set_tooltip
from coema_desktop.ui.widgets.painting import draw_box, draw_text, smooth_painter, text_width

Offers = Callable[[], Sequence[tuple[str, Showing]]]


class TvButton(Button):
    """`offers` names what its screen could show. A click turns the TV on, at `opening`."""

    def __init__(self, tv: Tv, offers: Offers, opening: Callable[[], Showing] = lambda: CURTAIN) -> None:
        super().__init__("")
        self._tv, self._offers, self._opening = tv, offers, opening
        self.says = ""
        self.setAccessibleName(_("Players’ screen"))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(self._click)
        tv.changed.connect(self.refresh)

    def turn_on(self) -> None:
        self._tv.show(self._tv.showing if self._tv.is_on else self._opening())

    def commands(self) -> list[Command]:
        tv = self._tv
        off = "" if tv.is_on else _("The players’ screen is shut")
        pause = _("Resume the players’ screen") if tv.paused else _("Pause the players’ screen")
        return [
            *(Command(text, partial(tv.show, showing), "screen") for text, showing in self._offers()),
            Command(pause, partial(tv.pause, not tv.paused), "clock", refusal=off),
            Command(_("Shut the players’ screen"), tv.turn_off, "close", refusal=off),
        ]

    def refresh(self) -> None:
        says = _("TV: {what}").format(what=self._what())
        if says != self.says:
            self.says = says
            tip = _("{key} draws the curtain.").format(key=written(CURTAIN_KEY))
            set_tooltip(self, f"{says}. {tip}")
            self.updateGeometry()
            self.update()

    def _what(self) -> str:
        tv = self._tv
        if tv.paused:
            return pgettext("TV", "paused")
        if tv.showing.kind == "fight":
            here = any(showing == tv.showing for _text, showing in self._offers())
            return _("this fight") if here else _("a fight")
        return {
            "off": _("off"),
            "curtain": _("curtain"),
            "party": _("the party"),
            "text": _("a text"),
            "picture": _("a picture"),
        }[tv.showing.kind]

    def _click(self) -> None:
        if self._tv.is_on:
            *showings, pause, shut = self.commands()
            pop_up(self, [*showings, curtain_command(self._tv), pause, None, shut])
        else:
            self.turn_on()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def sizeHint(self) -> QSize:
        return QSize(round(text_width(self.says, "strong")) + 45 + px(13), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tv, middle = self._tv, self.height() / 2
        light: Token = "chance" if tv.paused else "muted" if tv.showing == CURTAIN else "good"
        with smooth_painter(self) as painter:
            dot = QRectF(12, middle - 4, 8, 8)
            draw_box(painter, dot, light if tv.is_on else None, light if tv.is_on else "disabled", 4)
            draw_text(painter, self.rect().adjusted(27, 0, -24, 0), self.says, "strong")
            chevron = QRectF(self.width() - 10 - px(13), 0, px(13), self.height())
            draw_icon(painter, chevron, "chevron-down" if tv.is_on else "screen")


def curtain_command(tv: Tv) -> Command:
    text = _("Lift the curtain") if tv.showing == CURTAIN else _("Draw the curtain")
    return Command(text, tv.toggle_curtain, "eye-off", CURTAIN_KEY)

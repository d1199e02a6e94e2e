"""The first screen of an empty library: four ways to begin."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.games import DEFAULT_GAME
from coema_desktop.i18n import _
from coema_desktop.play import samples
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.kit.game_choice import remembering
from coema_desktop.ui.kit.host import Command, Host, Screen, perform
from coema_desktop.ui.kit.keys import written
from coema_desktop.ui.kit.records.commands import pop_menu_under
from coema_desktop.ui.screens.encounters import starting
from coema_desktop.ui.shell.keys import PALETTE
from coema_desktop.ui.theme import draw_icon, px
from coema_desktop.ui.widgets import STRETCH, IconLabel, button, card, column, holder, label, row, scrolling
from coema_desktop.ui.widgets.painting import draw_box, smooth_painter
from coema_desktop.ui.widgets.silhouette import BodyView
from coema_desktop.ui.widgets.silhouette.drawing import draw_body, fitted


class WelcomeScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._game = ui_of(DEFAULT_GAME)
        heroes, foe = self._game.sample_bodies()
        create, meet, fight, adventure = self._ways()
        cards = row(
            self._way(
                create,
                _("Your own character"),
                _("The wizard keeps count of every point, and ends with a sheet to print."),
                _Picture(BodyView(), "plus"),
                first=True,
            ),
            self._way(
                meet,
                _("A ready-made party"),
                _("SiR Diper from the rulebook, with an archer, a mage and a mercenary."),
                _Picture(*heroes),
            ),
            self._way(
                fight,
                _("A first fight"),
                _("Those four against three guards and a wolf. Roll initiative, aim, strike."),
                _Picture(heroes[0], "swords", foe),
            ),
            self._way(
                adventure,
                _("A whole adventure"),
                _("Four scenes to run tonight, with their foes, a map and pictures to show."),
                _Picture("flag", "screen", "book"),
            ),
            spacing=16,
        )
        tip = _(
            "Were you sent a sheet or an adventure? Drop the file on this window. "
            "{keys} finds a command, a name or a rule."
        )
        self._others = button(_("Or try another rule set"), self._offer_others, "link")
        page = holder(
            column(
                row(STRETCH, IconLabel("logo", "primary", 64), STRETCH),
                label(_("Welcome to the table"), "display", align="center"),
                label(
                    _("Make characters, print their sheets and run fights in SiR Diper CoeMa."),
                    "body",
                    "muted",
                    wrap=True,
                    align="center",
                ),
                20,
                cards,
                4,
                row(STRETCH, self._others),
                4,
                label(tip.format(keys=written(PALETTE)), "muted", wrap=True, align="center"),
                spacing=4,
            )
        )
        page.setMaximumWidth(px(1160))
        column(scrolling(column(STRETCH, row(STRETCH, (page, 100), STRETCH), STRETCH, margins=24)), on=self)

    def commands(self) -> list[Command]:
        _create, *examples = self._ways()  # the window has “New character” already
        return [*examples, *starting.other_samples(self.host)]

    def _ways(self) -> list[Command]:
        usual = [
            Command(_("Create a character"), partial(self._game.create_character, self.host), "person"),
            Command(_("Add the sample characters"), self._meet, "party"),
            Command(_("Try the sample fight"), partial(starting.start_sample, self.host), "swords"),
            Command(_("Try the sample adventure"), self._set_out, "flag"),
        ]
        return remembering(self.host.desk, DEFAULT_GAME, usual)

    def _way(
        self, command: Command, title: str, text: str, picture: QWidget, first: bool = False
    ) -> tuple[QWidget, int]:
        words = label(text, "body", "muted", wrap=True)
        start = button(command.text, partial(perform, self, command), "primary" if first else "normal")
        start.setCursor(Qt.CursorShape.PointingHandCursor)
        return card(picture, 4, label(title, "section"), words, STRETCH, 4, start, spacing=6), 1

    def _meet(self) -> None:
        self.host.go("characters", samples.add_characters(self.host.desk)[0])

    def _set_out(self) -> None:
        from coema_desktop.play.samples.adventure import add_adventure

        self.host.go("adventures", add_adventure(self.host.desk))

    def _offer_others(self) -> None:
        pop_menu_under(self._others, starting.other_samples(self.host))


class _Picture(QWidget):
    """Bodies and icons side by side."""

    def __init__(self, *things: BodyView | str) -> None:
        super().__init__()
        self._things = things
        self.setFixedHeight(px(180))

    def paintEvent(self, event: QPaintEvent) -> None:
        width = min(px(76), (self.width() - 16) / len(self._things))
        left = (self.width() - width * len(self._things)) / 2
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), "panel", radius=8)
            for index, thing in enumerate(self._things):
                area = QRectF(left + index * width, 14, width, self.height() - 28)
                if isinstance(thing, str):
                    draw_icon(painter, area.adjusted(width / 4, 0, -width / 4, 0), thing, "accent")
                else:
                    painter.save()
                    draw_body(painter, thing, fitted(thing.shape, area.adjusted(2, 0, -2, 0)))
                    painter.restore()

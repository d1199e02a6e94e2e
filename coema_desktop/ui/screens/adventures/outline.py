"""The side of the screen: the adventure's name and party, its scenes, and its start or its end."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from coema_desktop.formats.adventures import Adventure, Scene
from coema_desktop.i18n import _
from coema_desktop.play.adventures.outlook import outlooks
from coema_desktop.rules.fight import PARTY
from coema_desktop.rules.forecast.verdict import verdict
from coema_desktop.ui.kit.host import Command, Host, perform
from coema_desktop.ui.kit.records.commands import pop_menu_under
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.kit.shelf import Item, Shelf
from coema_desktop.ui.screens.adventures.course import Course
from coema_desktop.ui.screens.adventures.forecasts import Forecasts
from coema_desktop.ui.screens.adventures.people import People
from coema_desktop.ui.screens.adventures.reputation import Reputation
from coema_desktop.ui.screens.encounters.overview import standing
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    ElidedLabel,
    Panel,
    TextField,
    button,
    clear,
    column,
    icon_button,
    label,
    row,
    scrolling,
)
from coema_desktop.words.diary import day_text, outcome_name
from coema_desktop.words.forecast.outlook import verdict_name
from coema_desktop.words.naming import dotted

_ROW, _MOST_ROWS = 52, 8


class Outline(Panel):
    def __init__(
        self,
        host: Host,
        forecasts: Forecasts,
        menu: Callable[[], list[Command]],
        add_scene: Callable[[], None],
    ) -> None:
        super().__init__("panel", "right")
        self._host, self._forecasts, self._adventure = host, forecasts, Adventure()
        self._course: Course | None = None
        self._offered: list[str] = []
        self.name = TextField(_("Name of the adventure"), flat=True, role="section")
        chooser = icon_button(
            "chevron-down", _("Adventures"), lambda: pop_menu_under(chooser, menu()), token="text"
        )
        self._summary = ElidedLabel("", "faint")
        self._party = icon_button("party", _("Choose the party"), self._offer_parties, "small")
        self.scenes = Shelf(_("Scenes"))
        self.scenes.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.people, self.reputation = People(host), Reputation(host)
        self._tools = row(spacing=6)
        self._turn = button("", self._run_turn)
        heading = row(
            8,
            label(_("Scenes"), "caption"),
            STRETCH,
            icon_button("plus", _("Add a scene"), add_scene, "small"),
            spacing=0,
        )
        lists = column(
            column(heading, self.scenes, spacing=2),
            self.people,
            self.reputation,
            STRETCH,
            spacing=14,
            margins=(8, 0),
        )
        column(
            row((self.name, 1), chooser, spacing=0, margins=(10, 16, 8, 0)),
            row((self._summary, 1), self._party, spacing=0, margins=(16, 0, 10, 8)),
            (scrolling(lists), 1),
            column(self._tools, self._turn, spacing=6, margins=(14, 8, 14, 12)),
            spacing=0,
            on=self,
        )
        forecasts.changed.connect(self._forecast_changed)

    def show_adventure(self, course: Course, scene: str) -> None:
        self._course, self._adventure = course, course.adventure
        self.name.set_text(self._adventure.name)
        self._summary.setText(course.summary())
        self._party.setVisible(self._adventure.phase != "running")
        self._list_scenes(scene)
        self.people.show_people(course.id, self._adventure)
        self.reputation.show_reputation(self._adventure, course.reputation())
        self._turn.set_text(course.turn().text)
        self._turn.set_kind("primary" if self._adventure.phase == "prepared" else "normal")
        between = course.between_scenes()
        if self._offered != [command.text for command in between]:
            self._offered = [command.text for command in between]
            clear(self._tools)
            for place, command in enumerate(between):
                self._tools.addWidget(
                    button(command.text, partial(self._run_between, place), icon=command.icon)
                )

    def _list_scenes(self, chosen: str) -> None:
        scenes = self._adventure.scenes
        self.scenes.setFixedHeight(px(_ROW) * min(len(scenes), _MOST_ROWS) + 6)
        self.scenes.show_items(
            [
                Item(each.uid, f"{n}  {each.name}", "", partial(self._describe, each))
                for n, each in enumerate(scenes, 1)
            ],
            chosen,
        )

    def _forecast_changed(self) -> None:
        if self.isVisible() and not self._forecasts.is_busy:
            self._list_scenes(self.scenes.key)

    def _describe(self, scene: Scene) -> RowContent:
        with self._host.desk.reading() as operation:
            fights = list(outlooks(operation, self._adventure, scene))
        coming = next((each for each in fights if each.phase != "ended"), None)
        if scene.played or (fights and not coming):
            last = fights[-1] if fights and not coming else None
            when = _("Played {day}").format(day=day_text(last.ended_on if last else scene.played))
            return RowContent(
                dotted(when, outcome_name(last.fight) if last and last.fight else ""), dimmed=True
            )
        if not (coming and coming.fight):
            return RowContent()
        tally = self._forecasts.of(coming)
        return RowContent(
            dotted(standing(coming.fight), verdict_name(verdict(tally, PARTY)) if tally else "")
        )

    def _offer_parties(self) -> None:
        if self._course:
            pop_menu_under(self._party, self._course.parties())

    def _run_turn(self) -> None:
        if self._course and self._course.needs_party:
            pop_menu_under(self._turn, self._course.parties(begin=True))
        elif self._course:
            perform(self, self._course.turn())

    def _run_between(self, place: int) -> None:
        if self._course:
            perform(self, self._course.between_scenes()[place])

"""The canvas with its buttons, and what the master's gestures on it do to the fight."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.field_view import FieldViews
from coema_desktop.play.pictures import Picture
from coema_desktop.rules.field import Area, Point
from coema_desktop.rules.master import Arrange
from coema_desktop.rules.placing import Unplace
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.field import maps, setting_up
from coema_desktop.ui.fight.field.aiming import Aim
from coema_desktop.ui.fight.field.canvas import Canvas, Tool
from coema_desktop.ui.fight.field.hands import Hands
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.kit.keys import with_keys
from coema_desktop.ui.kit.menus import pop_up
from coema_desktop.ui.kit.pictures import choose_picture
from coema_desktop.ui.widgets import ElidedLabel, FlowLayout, button, column, row, toast


class FieldPanel(QWidget):
    def __init__(self, controller: FightController, chance_against: Callable[[str], str]) -> None:
        super().__init__()
        self._controller = controller
        self._views, self._drawn = FieldViews(), object()
        self._fresh_picture = False
        self.canvas = canvas = Canvas(controller.host.desk, chance_against)
        self.hands = Hands(canvas)
        self._hint = ElidedLabel("", "faint")
        self._more = button(_("Set up"), self._offer_set_up, icon="chevron-down", icon_after=True)
        tools = [
            button(_("Distance…"), self.ask_distance, tip=with_keys(_("Distance and cover…"), "Shift+D")),
            button(_("Hide"), partial(self.use, "hide"), tip=with_keys(_("Hide an area"), "Shift+H")),
            button(_("Measure"), partial(self.use, "measure"), tip=with_keys(_("Measure"), "Shift+R")),
        ]
        fit = button(_("Fit"), canvas.fit_in_turn, "link", tip=with_keys(_("Fit the field"), "Shift+F"))
        self._tools = {"hide": tools[1], "measure": tools[2]}
        bar = FlowLayout(spacing=6)
        for each in (self._more, *tools):
            bar.addWidget(each)
        column((canvas, 1), row((self._hint, 1), fit), bar, spacing=4, on=self)
        canvas.targeted.connect(self._target)
        canvas.given_floor.connect(lambda id: controller.choose(actor=id))
        canvas.moved.connect(lambda places: controller.do_all(setting_up.placings(places)))
        canvas.spanned.connect(self._spanned)
        canvas.revealed.connect(partial(maps.reveal, controller))
        canvas.removed.connect(self._take_off)
        canvas.menu_wanted.connect(self._offer_at)
        canvas.mode_changed.connect(self._show_mode)
        canvas.backdrop.changed.connect(self._show_mode)

    def showEvent(self, event: QShowEvent) -> None:
        self._views = FieldViews()  # a portrait may have changed on another screen

    def refresh(self, aim: Aim) -> None:
        if self._drawn is not self._controller.fight:
            self._drawn = self._controller.fight
            self.canvas.show_field(self._views.for_master(self._controller.encounter))
        self.canvas.show_aim(aim)
        self._show_mode()

    def use(self, tool: Tool) -> None:
        """Asked for again, a tool is put away."""
        self._fresh_picture = False
        self.canvas.use("" if tool == self.canvas.tool else tool)
        self.canvas.setFocus()

    def ask_distance(self) -> None:
        """For those selected, or else the target."""
        controller = self._controller
        if self.canvas.selection or controller.target.at is not None:
            setting_up.ask_distance(controller, self.canvas.selection or {controller.target.id})
        else:
            toast(self, _("Select somebody on the field first"))

    def ask_picture(self) -> None:
        controller = self._controller
        choose_picture(controller.host.desk, controller.widget, _("Choose a map"), self.lay_picture)

    def lay_picture(self, picture: Picture) -> None:
        """Its scale is asked for at once, unless its file gave one."""
        maps.lay_picture(self._controller, picture)
        if not picture.metres_wide and self.canvas.field.map.picture == picture.id:
            self.canvas.use("scale")
            self.canvas.setFocus()
            self._fresh_picture = True

    def set_up_commands(self) -> list[Command]:
        controller, fight = self._controller, self._controller.fight
        bare = "" if fight.map and fight.map.frame else _("The field has no map")
        rest = "" if setting_up.unplaced(fight) else _("Everybody has a place")
        return [
            Command(_("Line the sides up…"), partial(setting_up.ask_line_up, controller, self.canvas.fit)),
            Command(_("Place those who are not on the field"), self._place_the_rest, refusal=rest),
            Command(_("Choose a map…"), self.ask_picture),
            Command(_("Set the map’s scale"), partial(self.use, "scale"), refusal=bare),
            Command(_("Remove the map"), partial(maps.remove_picture, controller), refusal=bare),
            Command(_("Remove the field"), partial(setting_up.remove_field, controller)),
        ]

    def _place_the_rest(self) -> None:
        self._controller.do_all(setting_up.placings(setting_up.places_for_the_rest(self._controller.fight)))

    def _offer_set_up(self) -> None:
        pop_up(self._more, self.set_up_commands())

    def _offer_at(self, at: Point, on_screen: QPoint) -> None:
        controller, ids = self._controller, tuple(sorted(self.canvas.selection))
        shown = not all(controller.fight[id].hidden for id in ids)
        for_selection = [
            Command(_("Distance and cover…"), self.ask_distance, keys="Shift+D"),
            Command(_("Move here"), partial(setting_up.move_to, controller, ids, at)),
            Command(
                _("Hide from the players") if shown else _("Show to the players"),
                partial(controller.do, Arrange(on=ids, hidden=shown)),
            ),
            Command(_("Take off the field"), self._take_off, keys="Del"),
        ]
        reveals = [
            Command(_("Reveal this area"), partial(maps.reveal, controller, area), "eye")
            for area in self.canvas.field.map.hidden
            if area.holds(at)
        ]
        set_up = (replace(each, group=_("Set up") if ids else "") for each in self.set_up_commands())
        pop_up(self.canvas, [*(for_selection if ids else ()), *reveals[-1:], *set_up], on_screen)

    def _target(self, id: str) -> None:
        controller = self._controller
        if self.canvas.aim.circle:
            self.canvas.aimed.emit(self.canvas.place_of(id))
        elif id != controller.actor.id or controller.may_target_self:
            controller.choose(target=id)

    def _take_off(self) -> None:
        if self.canvas.selection:
            self._controller.do(Unplace(on=tuple(sorted(self.canvas.selection))))

    def _spanned(self, tool: Tool, start: Point, end: Point) -> None:
        if tool == "hide":
            maps.hide(self._controller, Area.around((start, end)))
        else:
            maps.ask_scale(self._controller, start, end, self._fresh_picture)

    def _show_mode(self) -> None:
        for tool, made in self._tools.items():
            if (made.property("kind") == "primary") != (tool == self.canvas.tool):
                made.set_kind("primary" if tool == self.canvas.tool else "normal")
        text = self._hint_text()
        if text != self._hint.text():
            self._hint.setText(text)
            self._hint.set_tone("accent" if self.canvas.tool or self.canvas.backdrop.trouble else "faint")

    def _hint_text(self) -> str:
        canvas = self.canvas
        if canvas.tool:
            return {
                "measure": _("Mark two points to measure between them · Esc ends"),
                "hide": _("Mark two corners of what the players must not see · Esc cancels"),
                "scale": _("For the scale, mark two points whose distance you know · Esc skips"),
            }[canvas.tool]
        if canvas.by_keys:
            return _("Arrows or PgUp, PgDn point · Space clicks · Shift+arrows move · Esc leaves")
        if canvas.aim.circle:
            return _("Click or drag to place the circle")
        if missing := len(setting_up.unplaced(self._controller.fight)):
            return _("Not on the field: {count}. “Set up” places them.").format(count=missing)
        return canvas.backdrop.trouble or _(
            "Drag to move · click to target · wheel zooms · right button pans"
        )

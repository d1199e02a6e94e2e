"""The field's place on a stage. Until a fight has a field it is empty, and the rest is not even loaded."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.fight import AnyFight, Combatant
from coema_desktop.rules.reach import has_field
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.field.aiming import Aim
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.kit.pictures import dropped_pictures, take_picture
from coema_desktop.ui.widgets import Option, Segmented, column

if TYPE_CHECKING:
    from coema_desktop.ui.fight.field.panel import FieldPanel


def pace_option(fight: AnyFight) -> dict[str, tuple[str, str]]:
    """For the options of the rules, in a game whose sheets give no pace."""
    if has_field(fight) and fight.system.combatant.pace is Combatant.pace:
        return {"pace": (_("Pace, metres a round"), _("How far a figure advances on the field."))}
    return {}


class FieldSlot(QWidget):
    aimed = Signal(object)  # the centre of an area

    def __init__(self, controller: FightController, other: str, chance_against: Callable[[str], str]) -> None:
        """`other` names what the stage shows in its place."""
        super().__init__()
        self._controller, self._chance_against = controller, chance_against
        self._stage: QWidget = self
        self._panel: FieldPanel | None = None
        self._wanted = {True: True, False: False}  # by whether the open tab goes well with it
        self._suits = True
        self._column = column(on=self)
        self.switch = Segmented(_("Beside the choices"), [Option(False, other), Option(True, _("Field"))])
        self.switch.chosen.connect(self._choose)
        self.switch.hide()
        self.hide()

    def attach(self, stage: QWidget) -> None:
        """Once the stage is laid out. One that has left it no place plays without seeing the field."""
        self._stage = stage
        stage.setAcceptDrops(stage.isAncestorOf(self))
        stage.installEventFilter(self)

    @property
    def panel(self) -> "FieldPanel":
        if self._panel is None:
            from coema_desktop.ui.fight.field.panel import FieldPanel

            self._panel = FieldPanel(self._controller, self._chance_against)
            self._panel.canvas.aimed.connect(self.aimed)
            self._panel.canvas.left.connect(self._leave)
            self._column.addWidget(self._panel)
        return self._panel

    @property
    def holds_keys(self) -> bool:
        """Whether the master is at work on it, so that a move must not take the focus away."""
        canvas = self._panel.canvas if self._panel else None
        return bool(canvas and canvas.hasFocus() and (canvas.by_keys or canvas.tool or canvas.selection))

    def settle(self, suits: bool) -> bool:
        """Shows or hides it for a tab that it `suits` or not, and says whether it is shown."""
        there, self._suits = self.parentWidget() is not None and has_field(self._controller.fight), suits
        shown = there and self._wanted[suits]
        self.switch.setVisible(there)
        self.switch.set_value(shown)
        self.setVisible(shown)
        return shown

    @property
    def put_away(self) -> bool:
        """Whether the master has chosen to see the other thing in its place."""
        return not self._wanted[True]

    @put_away.setter
    def put_away(self, away: bool) -> None:
        self._wanted[True] = not away

    def refresh(self, aim: Aim) -> None:
        self.panel.refresh(aim)

    def entry(self) -> Command:
        text = _("Go to the field") if has_field(self._controller.fight) else _("Set up a field…")
        return Command(
            text,
            self._enter,
            "field",
            "V",
            "" if self._controller.fight.combatants else _("Nobody is here yet"),
        )

    def commands(self) -> list[Command]:
        there = has_field(self._controller.fight)
        commands = [
            Command(_("Show or hide the field"), lambda: self._choose(self.isHidden()), keys="Shift+V"),
            Command(_("Distance and cover…"), lambda: self._shown().ask_distance(), keys="Shift+D"),
            Command(_("Measure"), lambda: self._shown().use("measure"), keys="Shift+R"),
            Command(_("Hide an area"), lambda: self._shown().use("hide"), keys="Shift+H"),
            Command(_("Fit the field"), lambda: self._shown().canvas.fit_in_turn(), keys="Shift+F"),
        ]
        if there:
            return [replace(each, icon="field") for each in (*commands, *self.panel.set_up_commands())]
        picture = Command(_("Choose a map…"), lambda: self.panel.ask_picture(), "field")
        return [picture, *(replace(each, refusal=_("This fight has no field")) for each in commands)]

    def key_hints(self) -> list[tuple[str, str]]:
        if not has_field(self._controller.fight):
            return []
        return [
            (_("On the field: move the pointer"), _("Arrows")),
            (_("On the field: point at the next figure"), "PgDown"),
            (_("On the field: click"), "Space"),
            (_("On the field: add to the selection"), "Shift+Space"),
            (_("On the field: move the selection"), _("Shift+arrows")),
            (_("On the field: pan"), _("Ctrl+arrows")),
            (_("On the field: zoom"), "+ −"),
        ]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Takes a picture dropped anywhere on the stage, and any file dropped on the field itself."""
        if not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths or (self.isHidden() and not dropped_pictures(event.mimeData())):
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            self._wanted[self._suits] = True
            take_picture(self._controller.host.desk, self._stage, paths[0], self.panel.lay_picture)
        return True

    def _choose(self, shown: bool) -> None:
        self._wanted[self._suits] = shown
        self._controller.choose()

    def _shown(self) -> "FieldPanel":
        if self.isHidden():
            self._choose(True)
        return self.panel

    def _enter(self) -> None:
        if has_field(self._controller.fight):
            self._shown().hands.take_keys()
            self.panel.canvas.mode_changed.emit()
        else:
            from coema_desktop.ui.fight.field.setting_up import ask_line_up

            ask_line_up(self._controller, lambda: self._choose(True))

    def _leave(self) -> None:
        self.panel.canvas.by_keys = False
        self._stage.setFocus()
        self.panel.canvas.mode_changed.emit()

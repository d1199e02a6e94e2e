"""An adventure's people, each with its fate."""

import contextlib
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Adventure
from coema_desktop.i18n import _
from coema_desktop.play import bestiary
from coema_desktop.play.adventures.naming import name_creature
from coema_desktop.play.adventures.people import people_of, stances
from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.rules.fight import Stance
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.facts import sheet_facts
from coema_desktop.ui.kit.host import Command, Host, perform
from coema_desktop.ui.kit.naming import naming_command
from coema_desktop.ui.kit.rows import paint_row
from coema_desktop.ui.kit.showing import show_portrait
from coema_desktop.ui.screens.adventures.section import Section
from coema_desktop.ui.theme import colour, px
from coema_desktop.ui.widgets import (
    Option,
    icon_button,
    row,
    set_tooltip,
    toast,
)
from coema_desktop.ui.widgets.painting import draw_box, has_keyboard_focus, smooth_painter
from coema_desktop.words.common import stance_name
from coema_desktop.words.naming import dotted


class People(Section):
    def __init__(self, host: Host) -> None:
        super().__init__(_("People"), _("Add a person"), self._add)
        self._host, self._id = host, 0

    def show_people(self, id: int, adventure: Adventure) -> None:
        self._id = id
        sheets: dict[int, Sheet] = {}
        with self._host.desk.reading() as operation:
            for record in people_of(operation, adventure):
                with contextlib.suppress(UserError):
                    sheets[record.id] = sheet_of(record)
            left = stances(operation, adventure)
        if self.renew((sheets, left)):
            for key, sheet in sheets.items():
                person = _Person(sheet, left.get(key, "fighting"))
                person.clicked.connect(partial(self._open, key))
                line = row((person, 1), spacing=0)
                if sheet.portrait:
                    show = Command(
                        _("Show on TV: {name}").format(name=sheet.name),
                        partial(show_portrait, self._host, key),
                    )
                    line.addWidget(icon_button("screen", show.text, partial(perform, self, show), "small"))
                self.rows.addLayout(line)

    def _add(self) -> None:
        desk, game = self._host.desk, self._host.desk.record(self._id).system
        options = [Option(each.key, each.name) for each in bestiary.listing(desk, system=game)]

        def make(key: bestiary.Key, name: str) -> int:
            return name_creature(desk, bestiary.load(desk, key), name, self._id)

        if options:
            perform(self, naming_command(self._host, self.window(), options, make))
        else:
            toast(self, _("The bestiary has no creatures for these rules"))

    def _open(self, id: int, _checked: bool = False) -> None:
        perform(self, Command("", partial(self._host.go, "characters", id)))


class _Person(QAbstractButton):
    def __init__(self, sheet: Sheet, stance: Stance) -> None:
        super().__init__()
        facts, about = sheet_facts(sheet), sheet.notes.strip().partition("\n")[0][:200]
        fate = stance_name(stance) if stance in ("fled", "surrendered") else ""
        state = _("Dead") if sheet.is_dead else dotted(fate, _health(sheet))
        self._name = sheet.name
        self._facts = facts._replace(
            detail=dotted(state, about) or facts.detail, aside="", dimmed=sheet.is_dead
        )
        self.setAccessibleName(sheet.name)
        set_tooltip(self, self._facts.detail, sheet.name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(120), px(48))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            if self.underMouse() or has_keyboard_focus(self):
                draw_box(
                    painter,
                    self.rect(),
                    colour("line", 0.5),
                    "focus" if has_keyboard_focus(self) else None,
                    8,
                )
            paint_row(painter, QRectF(self.rect()).adjusted(-8, 0, 6, 0), self._name, self._facts)


def _health(sheet: Sheet) -> str:
    if not system_of(sheet).combatant.of(sheet).able:
        return _("Out of action")
    return _("Wounded") if sheet != sheet.healed() else ""

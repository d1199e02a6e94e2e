"""An adventure's people, and what the world thinks of its party."""

import contextlib
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Adventure
from coema_desktop.i18n import _
from coema_desktop.play import bestiary
from coema_desktop.play.adventures import store
from coema_desktop.play.adventures.naming import name_creature
from coema_desktop.play.adventures.people import people_of, stances
from coema_desktop.play.game import Standing, play_of
from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.rules.fight import Stance
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.facts import sheet_facts
from coema_desktop.ui.kit.host import Command, Host
from coema_desktop.ui.kit.naming import naming_command
from coema_desktop.ui.kit.records.commands import run
from coema_desktop.ui.kit.rows import paint_row
from coema_desktop.ui.kit.showing import show_portrait
from coema_desktop.ui.theme import Tone, colour, px
from coema_desktop.ui.widgets import (
    STRETCH,
    ElidedLabel,
    Option,
    clear,
    column,
    icon_button,
    label,
    row,
    set_tooltip,
    toast,
)
from coema_desktop.ui.widgets.painting import draw_box, has_keyboard_focus, smooth_painter
from coema_desktop.words.common import stance_name
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import signed


class Section(QWidget):
    """Rows under a caption. Its commands go into `tools`; with neither rows nor commands it is hidden."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.tools, self.rows = row(), column(spacing=0)
        self._shown: object = None
        column(
            row(label(title, "caption"), STRETCH, self.tools, margins=(8, 0, 0, 0)),
            self.rows,
            spacing=4,
            on=self,
        )

    def renew(self, content: object) -> bool:
        """Empties it, unless it shows this already."""
        self.setVisible(bool(content or self.tools.count()))
        if content == self._shown:
            return False
        self._shown = content
        clear(self.rows)
        return True


class People(Section):
    def __init__(self, host: Host) -> None:
        super().__init__(_("People"))
        self._host, self._id = host, 0
        self.tools.addWidget(icon_button("plus", _("Add a person"), self._add, "small"))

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
                    line.addWidget(icon_button("screen", show.text, partial(run, self, show), "small"))
                self.rows.addLayout(line)

    def _add(self) -> None:
        desk, game = self._host.desk, self._host.desk.record(self._id).system
        options = [Option(each.key, each.name) for each in bestiary.listing(desk, system=game)]

        def make(key: bestiary.Key, name: str) -> int:
            return name_creature(desk, bestiary.load(desk, key), name, self._id)

        if options:
            run(self, naming_command(self._host, self.window(), options, make))
        else:
            toast(self, _("The bestiary has no creatures for these rules"))

    def _open(self, id: int, _checked: bool = False) -> None:
        run(self, Command("", partial(self._host.go, "characters", id)))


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


class Reputation(Section):
    def __init__(self, host: Host) -> None:
        super().__init__(_("Reputation"))
        self._host = host
        self._note: Command | None = None
        self._add = icon_button("plus", _("Note a reputation"), self._ask, "small")
        self.tools.addWidget(self._add)

    def _ask(self) -> None:
        if self._note:
            run(self, self._note)

    def show_reputation(self, adventure: Adventure, note: Command | None) -> None:
        """`note` is None if there is no party, or the game has no reputation."""
        self._note = note
        groups: dict[str, list[tuple[str, Standing]]] = {}
        with self._host.desk.reading() as operation:
            for record in map(operation.get, store.members_of(operation, adventure)):
                with contextlib.suppress(UserError):
                    for standing in play_of(record.system).reputation(sheet_of(record)):
                        groups.setdefault(standing.among, []).append((record.name, standing))
        fresh = self.renew(groups)
        self.setVisible(bool(note or groups))
        if fresh:
            for among, known in groups.items():
                low, high = min(each.score for _name, each in known), max(each.score for _name, each in known)
                tone: Tone = "good" if low > 0 else "hurt" if high < 0 else "muted"
                score = label(
                    signed(low) if low == high else f"{signed(low)} … {signed(high)}", "strong", tone
                )
                name = ElidedLabel(among)
                told = (dotted(f"{who} {signed(each.score)}", each.reason) for who, each in known)
                set_tooltip(name, "\n".join(told), among)
                self.rows.addLayout(row((name, 1), score, margins=(14, 4, 8, 4)))

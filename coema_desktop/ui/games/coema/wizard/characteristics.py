"""The 37 points, and what one more would do in each place."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation import choices
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.rules.coema.body import CHARACTERISTICS, Characteristic
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import POINTS, SUGGESTED_SPREAD, points_left
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.games.coema.wizard.page import Page, live_stepper, points_to_spend, step_name
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    ElidedLabel,
    EmphasisLabel,
    Pips,
    button,
    card,
    column,
    divider,
    label,
    row,
)
from coema_desktop.ui.widgets.painting import draw_box, smooth_painter
from coema_desktop.words.body import part_name
from coema_desktop.words.coema.catalogue.summaries import race_limits
from coema_desktop.words.coema.names import characteristic_name
from coema_desktop.words.coema.teaching import characteristic_lesson
from coema_desktop.words.numbers import signed

NAME_WIDTH, VALUE_WIDTH = 116, 116


def _headline(id: Characteristic, now: Character, then: Character) -> tuple[str, str]:
    if id == "FOR":
        return _("Load"), f"{now.load_limit} → {then.load_limit} kg"
    if id == "COS":
        return _("Hit points"), " → ".join(str(sum(each.hit_points.values())) for each in (now, then))
    what = (
        _("Initiative and dodge") if id == "PRO" else _("{name} checks").format(name=characteristic_name(id))
    )
    return what, " → ".join(signed(Figure.of(each).characteristic(id).total) for each in (now, then))


def _parts_that_grow(now: Character, then: Character) -> str:
    names = {
        "head": part_name("head"),
        "torso": part_name("torso"),
        "left_arm": _("arms"),
        "left_leg": _("legs"),
    }
    parts = [
        f"{names[part].lower()} {points}"
        for part, points in then.hit_points.items()
        if part in names and points != now.hit_points[part]
    ]
    return ", ".join(parts)


class _Row(QWidget):
    pointed = Signal()

    def __init__(self, id: Characteristic, on_changed: Callable[[int], object]) -> None:
        super().__init__()
        self.id = id
        self.stepper = live_stepper(characteristic_name(id), on_changed, "large")
        self.stepper.field.installEventFilter(self)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.installEventFilter(self)
        self._lit = False
        self._code = label(id, "caption")
        self._headline = EmphasisLabel("small", "muted")
        self._details = ElidedLabel("", "faint")
        name = label(characteristic_name(id), "section")
        name.setFixedWidth(px(NAME_WIDTH))
        lesson = label(characteristic_lesson(id), wrap=True)
        row(
            column(STRETCH, name, self._code, STRETCH, spacing=0),
            self.stepper,
            (column(STRETCH, lesson, row(self._headline, (self._details, 1)), STRETCH, spacing=1), 1),
            spacing=16,
            margins=(20, 6, 12, 6),
            on=self,
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def redraw(self, bench: Workbench) -> None:
        id, sheet, race = self.id, bench.sheet, bench.race
        value, (low, high) = sheet.characteristics[id], race.limits(id)
        self.stepper.set_range(min(low, value), max(high, value))
        self.stepper.set_full(value >= choices.score_range(bench, id)[1])
        self.stepper.set_value(value)
        self._code.setText(race_limits(race, [id]) or id)
        self._code.set_tone(None if low <= value <= high else "hurt")
        then = choices.with_one_more(sheet, id)
        what, change = _headline(id, sheet, then)
        self._headline.say("{what}\u2002{change}", "change", what=what, change=change)
        self._details.setText(
            _parts_that_grow(sheet, then) if value < high else _("The most that this race allows")
        )

    def light(self, lit: bool) -> None:
        self._lit = lit
        self._headline.set_tone("accent" if lit else "muted")
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed.emit()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._lit:
            with smooth_painter(self) as painter:
                draw_box(painter, self.rect().adjusted(3, 3, -3, -3), "hover", radius=7)


class CharacteristicsPage(Page):
    rules = ("coema.characteristics", "coema.hit_points")

    def __init__(self, host: Host, bench: Workbench) -> None:
        super().__init__(host, bench)
        self._left = label("", "lead", "accent")
        self._assigned = EmphasisLabel()
        self._pips = Pips(_("Points assigned"), look="wide", empty="accent")
        self._rows = [_Row(id, partial(self._set, id)) for id in CHARACTERISTICS]
        heads = [
            label(text, "caption")
            for text in (_("Characteristic"), _("Value"), _("What it does, and what one more point gives"))
        ]
        heads[0].setFixedWidth(px(NAME_WIDTH))
        heads[1].setFixedWidth(px(VALUE_WIDTH))
        heads[1].setAlignment(Qt.AlignmentFlag.AlignCenter)
        lines: list[QWidget] = []
        for each in self._rows:
            each.pointed.connect(partial(self._point_at, each.id))
            lines += [divider(), each]
        spread = _("Use the suggested spread {spread}").format(spread=", ".join(map(str, SUGGESTED_SPREAD)))
        table = card(row(*heads, spacing=16, margins=(20, 9)), *lines, spacing=0, margins=0)
        table.setMaximumHeight(px(520))
        self.lay_out(
            step_name("characteristics"),
            _("Share out {points} points, at least 1 to each. They never grow in play.").format(
                points=POINTS
            ),
            column(row(self._left, STRETCH, self._assigned), self._pips, spacing=6),
            (table, 100),
            row(
                label(_("First time?"), "muted"),
                button(spread, lambda: self.act(choices.use_suggested_spread), "link"),
                STRETCH,
                spacing=4,
            ),
        )

    def _set(self, id: Characteristic, value: int) -> None:
        self.edit(id, characteristics=self.bench.sheet.characteristics | {id: value})

    def _point_at(self, id: Characteristic) -> None:
        self.pointed_at = id
        for each in self._rows:
            each.light(each.id == id)
        self.pointed.emit()

    def redraw(self) -> None:
        left = points_left(self.bench.sheet)
        self._left.setText(points_to_spend(left))
        self._left.set_tone("hurt" if left < 0 else "accent" if left else "good")
        self._assigned.say(_("{spent} of {points} assigned"), "spent", spent=POINTS - left, points=POINTS)
        self._pips.set_value(POINTS - left, POINTS)
        for each in self._rows:
            each.redraw(self.bench)

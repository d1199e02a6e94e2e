"""One combatant's row in the order: two lines that say what matters."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coema_desktop.i18n import _
from coema_desktop.rules.fight import FOES, PARTY, Combatant
from coema_desktop.rules.reach import cover_from, distance, is_on
from coema_desktop.ui.fight.adapter import GameAdapter, Tag
from coema_desktop.ui.fight.marks import draw_side_mark
from coema_desktop.ui.theme import Token, colour, draw_icon, px
from coema_desktop.ui.widgets.painting import RIGHT, chip_width, draw_box, draw_chip, draw_text, text_width
from coema_desktop.words.common import side_name, stance_name
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number, signed

GAP = " · "


@dataclass(frozen=True, eq=False)
class OrderRow:
    """Its words are worked out only when it is drawn or read, so a long order costs what a short one does."""

    adapter: GameAdapter
    combatant: Combatant[Any]
    tall: int
    acting: bool
    targeted: bool
    dropped_on: bool
    selected: bool
    unseen: bool  # by the players: hidden, or in a hidden area

    def __eq__(self, old: object) -> bool:
        """Whether it would be drawn just as `old` was."""
        return isinstance(old, OrderRow) and "_look" in vars(old) and self._look == old._look

    @cached_property
    def _look(self) -> tuple[object, ...]:
        marks = self.tall, self.acting, self.targeted, self.dropped_on, self.selected, self._has_acted
        words = self.adapter.rank(self.combatant), self.health, self.tags, self.situation
        return marks, words, self.combatant, self.unseen

    def height(self) -> int:
        return self.tall

    def text(self) -> str:
        c = self.combatant
        return dotted(
            c.name,
            side_name(c.side),
            "" if c.initiative is None else _("initiative {total}").format(total=c.initiative),
            *(tag.text for tag in (*self.health, *self.tags, *self.situation)),
            self.role,
            _("Has acted") if self._has_acted else "",
            _("Selected") if self.selected else "",
        )

    @property
    def _has_acted(self) -> bool:
        return self.combatant.takes_turns and self.combatant.id in self.adapter.controller.fight.acted

    @cached_property
    def health(self) -> list[Tag]:
        gauge = self.adapter.gauge(self.combatant)
        return [gauge.as_tag()] if gauge else []

    @cached_property
    def tags(self) -> list[Tag]:
        c = self.combatant
        tags = [Tag(stance_name(c.stance), "chance")] if c.stance != "fighting" else []
        tags += self.adapter.tags(c)
        tags += (
            Tag(f"{k.name} {signed(k.modifier)}" if k.modifier else k.name, "chance") for k in c.conditions
        )
        tags += [Tag(side_name(c.side), "good")] if c.side not in (PARTY, FOES) else []
        return tags + ([Tag(f"“{c.alias}”", "magic")] if c.alias else [])

    @cached_property
    def situation(self) -> list[Tag]:
        """Whom it fights; or else how far it is from an enemy who acts; or else what it holds."""
        c, controller = self.combatant, self.adapter.controller
        fight, actor = controller.fight, controller.actor
        if not c.takes_turns:
            return []
        if foes := [foe.name for foe in fight.enemies_of(c) if is_on(fight, c, foe) or is_on(fight, foe, c)]:
            return [Tag(_("against {names}").format(names=listed(foes)))]
        if actor.side != c.side and (metres := distance(actor, c)) is not None:
            cover = cover_from(actor, c)
            return [Tag(dotted(f"{metres} m", _("cover {points}").format(points=cover) if cover else ""))]
        return [Tag(held)] if (held := self.adapter.in_hand(c)) else []

    @property
    def role(self) -> str:
        if self.acting:
            return _("To act")
        if self.targeted:
            return _("Target")
        return _("Hidden") if self.unseen else ""

    def paint(self, painter: QPainter, area: QRectF) -> None:
        c, area = self.combatant, area.adjusted(0, 0, -2, -1)
        self._look  # noqa: B018 (noted now, while the fight is as it is drawn)
        if self.selected:
            draw_box(painter, area, "accent_tint", "accent", 8)
        elif self.acting or self.targeted:
            draw_box(painter, area, "raised" if self.acting else None, "border", 8)
        if self.dropped_on:
            painter.fillRect(QRectF(area.x(), area.y(), area.width(), 2), colour("accent"))
        painter.setOpacity(1 if c.takes_turns and (self.acting or not self._has_acted) else 0.55)
        rank = self.adapter.rank(c)
        initiative = "–" if rank is None or not c.takes_turns else number(rank)
        centre = QPointF(area.x() + 4 + px(16), area.center().y())
        draw_side_mark(painter, centre, px(12), c.side, initiative, self.acting, "small_strong")
        painter.setOpacity(1 if c.takes_turns else 0.55)
        figure = QRectF(centre.x() + px(16), area.y() + 2, 26, area.height() - 4)
        self.adapter.draw_figure(painter, figure, c)
        painter.setOpacity(1)
        left, pitch = figure.right() + 3, px(17)
        first = QRectF(left, area.center().y() - pitch, area.right() - 6 - left, pitch)
        self._paint_words(painter, first, first.translated(0, pitch))

    def _paint_words(self, painter: QPainter, first: QRectF, second: QRectF) -> None:
        c, role = self.combatant, self.role
        below = [*self.health, *self.tags, *self.situation]
        beside_name = first.width() - text_width(c.name, "strong") - 16 * (c.real_dice + self.unseen) - 6
        if (self.health or self.tags) and text_width(below[0].text, "chip") <= beside_name:
            worst = below.pop(0)
            first.adjust(0, 0, -draw_text(painter, first, worst.text, "chip", worst.tone, RIGHT) - 6, 0)
        # The row's frame and its icons say the same, so the chip goes only where nothing gives way to it.
        needs = (text_width(c.name, "strong") + 18 * c.real_dice, _width_of(below))
        for line, need in zip((first, second), needs, strict=True):
            if role and need + chip_width(role) + 4 <= line.width():
                line.setRight(line.right() - chip_width(role))
                draw_chip(painter, line.topRight(), role)
                role = ""
        hidden = self.unseen and bool(role or self.acting or self.targeted)
        icons = [icon for icon, shown in (("dice", c.real_dice), ("eye-off", hidden)) if shown]
        ink: Token = "text" if c.takes_turns else "faint"
        x = first.x() + draw_text(painter, first.adjusted(0, 0, -16 * len(icons), 0), c.name, "strong", ink)
        for place, icon in enumerate(icons):
            draw_icon(painter, QRectF(x + 3 + 16 * place, first.y(), 13, first.height()), icon, "muted")
        _paint_tags(painter, second, below)


def _width_of(tags: list[Tag]) -> float:
    return text_width(GAP.join(tag.text for tag in tags), "small")


def _paint_tags(painter: QPainter, line: QRectF, tags: list[Tag]) -> None:
    """Those that do not fit are counted, and the tooltip has them."""
    for place, tag in enumerate(tags):
        text, rest = GAP + tag.text if place else tag.text, len(tags) - place
        room = line.width() - (px(18) if rest > 1 else 0)
        if place and min(text_width(text, "small"), px(56)) > room:
            draw_text(painter, line, f" +{rest}", "small", "muted")
            return
        box = QRectF(line.x(), line.y(), room, line.height())
        line.setLeft(line.x() + draw_text(painter, box, text, "small", tag.tone))


def listed(names: list[str]) -> str:
    """“Bandit 1, 2, Wolf” for Bandit 1, Bandit 2 and Wolf."""

    def stem(name: str) -> str:
        start, _space, end = name.rpartition(" ")
        return f"{start} " if start and end.isdecimal() else ""

    runs = groupby(names, stem)
    return ", ".join(start + ", ".join(name.removeprefix(start) for name in run) for start, run in runs)

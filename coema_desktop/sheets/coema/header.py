"""The top of a sheet: name, profile, portrait and characteristics."""

from typing import NamedTuple

from coema_desktop.i18n import _
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.sheets.blocks import double_rule, label
from coema_desktop.sheets.coema.subject import GAME, Subject
from coema_desktop.sheets.flow import Block
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.portrait import Portrait
from coema_desktop.sheets.text import (
    ASIDE,
    BODY,
    DETAIL,
    HEADING,
    MUTED,
    NOTE,
    SMALLEST,
    SUBTITLE,
    TITLE,
    Span,
    shortened,
    shrunk,
    width_of,
)
from coema_desktop.words.coema.names import characteristic_name, measure

_PORTRAIT = 88  # its greatest width
_LINE = 14
_GAP = 12


class Fact(NamedTuple):
    label: str
    text: str
    room: float = 40  # the least that it leaves for the pencil
    key: str = ""

    @property
    def label_width(self) -> float:
        return width_of(label(self.label)) + 4


def kicker() -> str:
    return f"{GAME} · " + _("Character sheet")


def profile(subject: Subject, width: float, portrait: Portrait | None) -> tuple[Block, list[Fact]]:
    """Also gives the facts too long for their lines, which the sheet must print further on."""
    sheet = subject.sheet
    if portrait:
        width -= min(_PORTRAIT, 76 * portrait.aspect) + _GAP
    name = shrunk(TITLE(sheet.name), width * 0.5, SUBTITLE.size)
    too_long = [Fact(_("Name"), sheet.name, key="name")] if name.width > width * 0.5 else []
    name_width = max(name.width, width * (0.5 if subject.blank else 0.42))
    name_width = min(name_width, width * 0.5)
    side = Box(name_width + _GAP, 0, width - name_width - _GAP, _LINE)
    lines = (side._replace(y=5), side._replace(y=23), Box(0, 52, width, _LINE))
    slots: list[tuple[Fact, Box, Span]] = []
    for facts, line in zip(_facts(sheet), lines, strict=True):
        for fact, box in zip(facts, _shared(facts, line), strict=True):
            value = shrunk(BODY(fact.text), box.width - fact.label_width, DETAIL.size - 0.5)
            if value.width > box.width - fact.label_width:
                too_long.append(fact)
                value = ASIDE(_("see Profile"))
            slots.append((fact, box, value))

    def draw(pen: Pen, box: Box) -> None:
        pen.text(box.x, box.y + 6, *label(kicker()))
        pen.entry(
            _("Name"), Box(box.x, box.y + 10, name_width, 31), [shortened(name, name_width)], key="name"
        )
        if subject.blank:
            pen.text(box.x + name_width, box.y + 40, *label(_("Name")), align="right")
        double_rule(pen, Box(box.x, box.y + 44, width, 0))
        for fact, slot, value in slots:
            place = slot._replace(x=box.x + slot.x, y=box.y + slot.y)
            pen.text(place.x, place.y + 9.8, *label(fact.label))
            written = place._replace(x=place.x + fact.label_width, width=place.width - fact.label_width)
            pen.entry(fact.label, written, [value], key=fact.key)
            pen.underline(place)
        if portrait:
            portrait.draw(pen, Box(box.right - _PORTRAIT, box.y, _PORTRAIT, 76))

    return Block(83 if portrait else 74, draw), too_long


def _facts(sheet: Character) -> list[list[Fact]]:
    about = sheet.profile
    return [
        [Fact(_("Player"), about.player, key="player")],
        [
            Fact(_("Profession"), sheet.profession.name, 50, "profession"),
            Fact(_("Race"), about.race, key="race"),
        ],
        [
            Fact(_("Looks"), about.looks, 70, "looks"),
            Fact(_("Temperament"), about.temperament, 60, "temperament"),
            Fact(_("Height"), measure(about.height, "cm"), 34, "height"),
            Fact(_("Weight"), measure(about.weight, "kg"), 34, "weight"),
        ],
    ]


def _shared(facts: list[Fact], line: Box) -> list[Box]:
    """Each fact gets its least room; the rest goes to those that need it, shortest first."""
    widths = [fact.label_width + fact.room for fact in facts]
    spare = line.width - _GAP * (len(facts) - 1) - sum(widths)
    needs = [max(0, BODY(fact.text).width + 2 - fact.room) for fact in facts]
    for index in sorted(range(len(facts)), key=needs.__getitem__):
        if needs[index] * 0.8 <= spare:
            given = min(needs[index], spare)
            widths[index] += given
            spare -= given
    weights = [fact.room**3 for fact in facts]
    boxes, x = [], line.x
    for width, weight in zip(widths, weights, strict=True):
        boxes.append(line._replace(x=x, width=width + spare * weight / sum(weights)))
        x = boxes[-1].right + _GAP
    return boxes


def characteristics(subject: Subject) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        cards = box._replace(height=39).columns(len(CHARACTERISTICS), 7)
        for name, card in zip(CHARACTERISTICS, cards, strict=True):
            value, present = subject.sheet.characteristics[name], subject.figure.characteristic(name).total
            now = Box(card.right - 34, card.y + 4, 32, 22)
            own = Box(card.x + 34, card.y + 3, now.x - card.x - 36, 23)
            pen.frame(card)
            pen.text(card.x + 7, card.y + 19, HEADING(name))
            pen.text(card.x + 7, card.y + 33.5, NOTE._replace(size=8)(characteristic_name(name)))
            figure = TITLE._replace(size=20)(subject.shown(value))
            pen.entry(characteristic_name(name), own, [shrunk(figure, own.width)], "centre", name)
            pen.line((now.x - 1, card.y + 5), (now.x - 1, card.bottom - 5))
            changed = SUBTITLE._replace(grey=MUTED)("" if present == value else subject.shown(present))
            pen.entry(
                f"{name} " + _("now"), now, [pen.passing(shrunk(changed, now.width))], "centre", f"now.{name}"
            )
            pen.text(now.centre[0], card.y + 33.5, NOTE._replace(size=SMALLEST)(_("now")), align="centre")

    return Block(44, draw)

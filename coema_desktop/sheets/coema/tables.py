"""The framed strips of a sheet: its look-up tables, gold and reserve."""

from collections.abc import Sequence

from coema_desktop.i18n import _
from coema_desktop.rules.body import Part
from coema_desktop.rules.coema.body import hit_points
from coema_desktop.sheets.coema.subject import Subject
from coema_desktop.sheets.flow import Block
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import DETAIL_STRONG, NOTE, STRONG, SUBTITLE, shrunk
from coema_desktop.words.coema.printing.rules import wound_table

HEIGHT = 31
_FOOT = 26


def strip(pen: Pen, box: Box, titles: tuple[str, str], columns: Sequence[tuple[str, str]]) -> None:
    """A table of two rows: what is looked up, and what it gives."""
    lead = max(NOTE(titles[0]).width, DETAIL_STRONG(titles[1]).width) + 14
    half = box.height / 2
    pen.frame(box)
    pen.underline(box._replace(height=half))
    pen.text_in(Box(box.x + 7, box.y, lead, half), NOTE(titles[0]))
    pen.text_in(Box(box.x + 7, box.y + half, lead, half), DETAIL_STRONG(titles[1]))
    places = Box(box.x + lead, box.y, box.width - lead, half).columns(len(columns))
    for (key, value), place in zip(columns, places, strict=True):
        pen.line((place.x, box.y + 0.4), (place.x, box.bottom - 0.4))
        pen.text_in(place, shrunk(NOTE(key), place.width - 2), align="centre")
        pen.text_in(place._replace(y=box.y + half), shrunk(STRONG(value), place.width - 4), align="centre")


def draw_wound_table(pen: Pen, box: Box) -> None:
    strip(pen, box, (_("Difference"), _("Damage")), wound_table())


def points_by_cos() -> Block:
    """For a blank sheet, whose player has to share out the hit points."""
    parts: tuple[Part, ...] = ("head", "torso", "right_arm", "right_leg")
    columns = [(str(cos), "·".join(str(hit_points(cos)[part]) for part in parts)) for cos in range(5, 11)]

    def draw(pen: Pen, box: Box) -> None:
        strip(pen, box._replace(y=box.y + 3, height=24), ("COS", _("Points")), columns)
        pen.text(box.x, box.bottom - 2, NOTE(_("In order: head, torso, each arm, each leg.")))

    return Block(37.5, draw)


def foot(subject: Subject) -> Block:
    sums = {"gold": _("Gold coins"), "reserve": _("Reserve points")}

    def draw(pen: Pen, box: Box) -> None:
        box = box._replace(y=box.bottom - _FOOT, height=_FOOT)
        draw_wound_table(pen, box._replace(width=box.width - 178))
        cards = box._replace(x=box.right - 171, width=171).columns(2, 7)
        for (key, title), card in zip(sums.items(), cards, strict=True):
            value = SUBTITLE._replace(size=12)(subject.shown(getattr(subject.sheet, key)))
            pen.frame(card)
            pen.text(card.x + 7, card.y + 9, NOTE(title))
            place = Box(card.x + 7, card.y + 11, card.width - 14, 14)
            pen.entry(title, place, [pen.passing(shrunk(value, place.width))], key=key)

    return Block(_FOOT + 6, draw)

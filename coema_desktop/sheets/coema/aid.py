"""The page to keep at hand during a fight."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import AIMING, RANDOM_PART
from coema_desktop.rules.coema.checks import DIFFICULTIES
from coema_desktop.rules.coema.gear import ARMOURS
from coema_desktop.sheets.blocks import Cell, label, labels, masthead, paragraph, row, section
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.coema import tables
from coema_desktop.sheets.coema.silhouette import draw_body
from coema_desktop.sheets.coema.subject import GAME, Subject
from coema_desktop.sheets.flow import Block, Section, column_width, draw_stacked, height_of, paginate
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import BODY, DETAIL, DETAIL_STRONG, HEADING, NOTE, STRONG
from coema_desktop.words.body import material_name, part_name
from coema_desktop.words.coema.names import difficulty_name
from coema_desktop.words.coema.printing import sequences
from coema_desktop.words.numbers import ratio, signed

_LEAD = 66
_FIGURE = 60


def add_table_aid(booklet: Booklet) -> None:
    area = booklet.area
    width = column_width(area)
    head = masthead(area.width, GAME, _("Table aid"))
    title = paragraph(
        area.width,
        HEADING(_("Wound table")),
        NOTE("   " + _("attack − defence, and the points that it deals")),
    )
    wound_table = Block(
        tables.HEIGHT + 17,
        lambda pen, box: tables.draw_wound_table(pen, box._replace(y=box.y + 3, height=box.height - 13)),
    )
    fighting = [
        _steps(width, _("The round"), sequences.the_round()),
        _steps(width, _("Melee"), sequences.melee()),
        _steps(width, _("Unarmed and beasts"), sequences.unarmed()),
        _steps(width, _("At a distance"), sequences.ranged(), _armour_table(width)),
    ]
    the_rest = [
        _parts_table(width),
        _steps(width, _("Hurt parts"), sequences.wounds()),
        _steps(width, _("Checks"), sequences.checks(), _difficulties(width)),
        _steps(width, _("Spells"), sequences.casting()),
    ]
    the_rest[0] = replace(the_rest[0], starts_column=True)
    pages = paginate([*fighting, *the_rest], area, head, [*head, *title, wound_table])
    booklet.add(_("Table aid"), pages, _("Fractions round down. The master may add a modifier to any roll."))


def sequences_in_short(width: float, mage: bool) -> list[Section]:
    """In one column, for the back of a sheet."""
    steps = partial(_steps, width, small=True)
    return [
        steps(_("The round"), sequences.the_round()),
        steps(_("Melee"), sequences.melee()),
        steps(_("Unarmed and beasts"), sequences.unarmed()),
        steps(_("At a distance"), sequences.ranged(), _armour_table(width)),
        steps(_("Spells"), sequences.casting()) if mage else steps(_("Checks"), sequences.checks()),
    ]


def _steps(
    width: float, title: str, steps: sequences.Steps, table: Sequence[Block] = (), small: bool = False
) -> Section:
    strong, body, across = (DETAIL_STRONG, DETAIL, _LEAD - 8) if small else (STRONG, BODY, _LEAD)
    blocks = [
        block
        for lead, text in steps
        for block in row(width, Cell([strong(lead)], across), Cell([body(text)]), stretch=6.5)
    ]
    return section(width, title, [*blocks, *table])


def _parts_table(width: float) -> Section:
    inner = width - _FIGURE - 12
    rows = [
        labels(
            inner,
            Cell(()),
            Cell(label(_("Aiming")), 44, "centre"),
            Cell(label(_("Random d10")), 60, "centre"),
        )
    ]
    for part in PARTS:
        faces = ", ".join(str(face) for face, hit in RANDOM_PART.items() if hit == part)
        cells = Cell([STRONG(signed(AIMING[part]))], 44, "centre"), Cell([STRONG(faces)], 60, "centre")
        rows += row(inner, Cell([BODY(part_name(part))]), *cells, height=18)

    def draw(pen: Pen, box: Box) -> None:
        draw_body(pen, Box(box.x, box.y + 3, _FIGURE, box.height - 3), Subject.nobody().figure)
        draw_stacked(rows, pen, box._replace(x=box.right - inner, width=inner))

    return section(
        width, _("Where it lands"), [Block(height_of(rows), draw)], NOTE(_("right and left are the target’s"))
    )


def _armour_table(width: float) -> list[Block]:
    kinds = {"thrown": _("Throwing"), "light_missile": _("Light shot"), "heavy_missile": _("Heavy shot")}
    heads = (Cell(label(name), 58, "centre") for name in kinds.values())
    blocks = [Block(4), labels(width, Cell(label(_("Damage let through"))), *heads)]
    extremes = {Fraction(0): _("none"), Fraction(1): _("all")}
    for material, armour in ARMOURS.items():
        shares = (extremes.get(share, ratio(share)) for share in armour.lets_through.values())
        cells = (Cell([STRONG(share)], 58, "centre") for share in shares)
        blocks += row(width, Cell([BODY(material_name(material))]), *cells)
    return blocks


def _difficulties(width: float) -> list[Block]:
    def draw(pen: Pen, box: Box) -> None:
        frame = box._replace(y=box.y + 5, height=box.height - 5)
        pen.frame(frame)
        for (name, value), place in zip(DIFFICULTIES.items(), frame.columns(len(DIFFICULTIES)), strict=True):
            if place.x > frame.x:
                pen.line((place.x, place.y + 0.4), (place.x, place.bottom - 0.4))
            pen.text(place.centre[0], place.y + 11.5, STRONG(str(value)), align="centre")
            pen.text(place.centre[0], place.y + 21, NOTE(difficulty_name(name).lower()), align="centre")

    return [Block(31, draw)]

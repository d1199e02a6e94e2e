"""A mage's realms on the six-pointed star, and the spells."""

from dataclasses import replace
from math import cos, radians, sin

from coema_desktop.i18n import _
from coema_desktop.rules.coema.spells import RING, Realm, Spell, spell_power
from coema_desktop.sheets.blocks import Cell, label, labels, paragraph, row, section
from coema_desktop.sheets.coema.subject import Subject
from coema_desktop.sheets.flow import Block, Section, draw_stacked, height_of
from coema_desktop.sheets.outline import Point
from coema_desktop.sheets.pen import Align, Box, Pen
from coema_desktop.sheets.text import BODY, DETAIL, MUTED, NOTE, NOTE_STRONG, STRONG, WHITE
from coema_desktop.words.coema.names import realm_name, spell_name, spell_text
from coema_desktop.words.coema.printing.rules import rounds

# Clockwise from the top: the elements keep the order of their ring, and light faces shadow.
_POINTS: tuple[Realm, ...] = ("light", *RING[:2], "shadow", *RING[2:])
_STAR = Box(0, 0, 102, 76)
_RADIUS = 22
_DIFFICULTY, _RITUAL = 26, 40


def is_mage(subject: Subject) -> bool:
    sheet = subject.sheet
    return bool(subject.blank or sheet.realms or sheet.spells or sheet.rank("spellcasting").total)


def magic(subject: Subject, width: float) -> Section:
    """The first spells stand beside the star, and the others under it."""
    sheet = subject.sheet
    spells = [sheet.known_spells[name] for name in sheet.spells]
    narrow = width - _STAR.width - 4
    beside = [_heads(narrow)]
    while spells and height_of(beside) + height_of(rows := _spell(spells[0], narrow)) <= _STAR.height + 14:
        beside += rows
        del spells[0]
    while not spells and height_of(beside) + 13 <= _STAR.height:
        beside.append(replace(_line(narrow)[0], height=13))

    def draw(pen: Pen, box: Box) -> None:
        _star(pen, (box.x + _STAR.width / 2 - 3, box.y + _STAR.height / 2 + 1), sheet.realms)
        draw_stacked(beside, pen, box._replace(x=box.right - narrow, width=narrow))

    blocks = [Block(max(_STAR.height, height_of(beside)), draw)]
    blocks += [block for spell in spells for block in _spell(spell, width)]
    aside = _("initiated to elementals") if sheet.initiated else _("control: d20 + VOL ≥ difficulty")
    result = section(width, _("Magic"), blocks, NOTE(aside))
    return replace(result, resumed=[*result.resumed, _heads(width)], blank_line=_line(width)[0])


def _heads(width: float) -> Block:
    return labels(
        width,
        Cell(label(_("Spell"))),
        Cell(label(_("Diff.")), _DIFFICULTY, "centre"),
        Cell(label(_("Ritual")), _RITUAL, "right"),
    )


def _line(width: float, spell: Spell | None = None, ruled: bool = True) -> list[Block]:
    name, realm = (spell_name(spell.name), f"  {realm_name(spell.realm)}") if spell else ("", "")
    return row(
        width,
        Cell(
            [BODY(name), NOTE(realm)], entry=_("Spell"), key=f"spell.{spell.name}" if spell else "new_spell"
        ),
        Cell([STRONG(str(spell.difficulty) if spell else "")], _DIFFICULTY, "centre", _("Difficulty")),
        Cell([DETAIL(rounds(spell_power(spell.difficulty)) if spell else "")], _RITUAL, "right", _("Ritual")),
        ruled=ruled,
    )


def _spell(spell: Spell, width: float) -> list[Block]:
    text = spell_text(spell)
    if not text:
        return _line(width, spell)
    title = [replace(block, keep=True, stretch=0) for block in _line(width, spell, ruled=False)]
    *lines, last = paragraph(width, NOTE._replace(size=7)(text))

    def draw(pen: Pen, box: Box) -> None:
        last.draw(pen, box._replace(height=last.height))
        pen.underline(box)

    return [*title, *lines, Block(last.height + 2, draw)]


def _star(pen: Pen, centre: Point, held: tuple[Realm, ...]) -> None:
    angles = [radians(60 * index) for index in range(len(_POINTS))]
    tips = [(centre[0] + _RADIUS * sin(angle), centre[1] - _RADIUS * cos(angle)) for angle in angles]
    pen.polygon(*tips[::2], grey=MUTED, weight=0.6)
    pen.polygon(*tips[1::2], grey=MUTED, weight=0.6)
    for index, (realm, (x, y)) in enumerate(zip(_POINTS, tips, strict=True)):
        pen.circle((x, y), 3.8, WHITE, fill=WHITE)
        pen.tick(
            realm_name(realm),
            Box(x - 3.8, y - 3.8, 7.6, 7.6),
            realm in held,
            round=True,
            key=f"realm.{realm}",
            lasting=True,
        )
        name = (NOTE_STRONG if realm in held else NOTE)(realm_name(realm))
        if index % 3 == 0:
            pen.text(x, y + (11 if index else -6), name, align="centre")
        else:
            align: Align = "left" if index < 3 else "right"
            pen.text(x + (5.5 if index < 3 else -5.5), y + 2.3, name, align=align)

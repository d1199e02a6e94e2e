"""A CoeMa character sheet: one page of two columns, and further pages for whatever is left."""

from collections import deque
from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.rules.coema.character import Character
from coema_desktop.sheets.back import back_page
from coema_desktop.sheets.blocks import Cell, label, masthead, note_line, notice, row, section, written_lines
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.coema import body, gear, header, magic, rolls, tables
from coema_desktop.sheets.coema.aid import sequences_in_short
from coema_desktop.sheets.coema.skills import skills
from coema_desktop.sheets.coema.subject import Subject
from coema_desktop.sheets.flow import (
    GUTTER,
    Block,
    Column,
    Page,
    Section,
    below,
    column_width,
    paginate,
    stacked,
)
from coema_desktop.sheets.portrait import Portrait, portrait_of
from coema_desktop.sheets.text import BODY
from coema_desktop.words.coema.printing.rules import difficulties
from coema_desktop.words.creation import broken_rules


def add_sheet(booklet: Booklet, character: Character) -> None:
    _add(booklet, Subject.of(character, healed=booklet.options.fresh, faint=booklet.options.faint))


def add_blank_sheet(booklet: Booklet) -> None:
    _add(booklet, Subject.nobody())


def _add(booklet: Booklet, subject: Subject) -> None:
    """A sheet that only just overflows is set more tightly, and at worst gives up its spare lines."""
    portrait = portrait_of(subject.sheet, booklet)
    pages, least = _pages(booklet, subject, portrait), 2 if booklet.options.back else 1
    if len(pages) == least + 1:
        tighter = (replace(subject, tight=True, spare_lines=spare) for spare in (True, False))
        tries = (_pages(booklet, each, portrait) for each in tighter)
        pages = next((each for each in tries if len(each) == least), pages)
    booklet.add(subject.sheet.name or _("Blank sheet"), pages, difficulties())


def _pages(booklet: Booklet, subject: Subject, portrait: Portrait | None) -> list[Page]:
    area, sheet = booklet.area, subject.sheet
    width = column_width(area)
    profile, too_long = header.profile(subject, area.width, portrait)
    top = [profile, *_warning(subject, area.width), header.characteristics(subject), rolls.strip(subject)]
    foot = tables.foot(subject)
    middle = below([*top, foot], area._replace(y=area.y - foot.height))
    left, right = columns = [Column(box) for box in middle.columns(2, GUTTER)]

    on_left = deque(
        [body.hit_points(subject, width), body.will_track(subject, width), gear.weapons(subject, width)]
    )
    # On screen nobody can write in the margin, so there is always a line for an item and for a note.
    typed_into = booklet.options.fillable and not subject.blank
    carried = gear.equipment(subject, width)
    if typed_into and carried.blank_line:
        carried = replace(carried, blocks=[*carried.blocks, carried.blank_line])
    if not booklet.options.back:
        on_left.append(carried)
    on_right = deque(
        [skills(subject, width), *([magic.magic(subject, width)] if magic.is_mage(subject) else [])]
    )
    left.take(on_left)
    right.take(on_right)
    waiting = deque([*on_right, *on_left, *_background(sheet, too_long, width), *_notes(sheet, width)])
    # What is left goes first wherever this page still has room.
    for column in sorted(columns, key=lambda column: -column.room):
        column.take(waiting)
    if not sheet.notes.strip():
        room = deque([_room_for_notes(width)])
        if not waiting:
            max(columns, key=lambda column: column.room).take(room)
        if typed_into:
            waiting += room

    first = [*stacked(top, area), *left.placed(flush=True), *right.placed(flush=True)]
    first += stacked([foot], area._replace(y=middle.bottom))
    pages, head = [first], masthead(area.width, header.kicker(), sheet.name, small=True)
    if booklet.options.back:
        back, left_over = back_page(area, head, [carried], sequences_in_short(width, magic.is_mage(subject)))
        pages.append(back)
        waiting += left_over
    return [*pages, *paginate(waiting, area, head)]


def _warning(subject: Subject, width: float) -> list[Block]:
    faults = [] if subject.blank else list(dict.fromkeys(broken_rules(subject.sheet)))
    if not faults:
        return []
    text = "; ".join(fault.rstrip(".") for fault in faults)
    return notice(width, _("Breaks the creation rules:"), f"{text}.")


def _background(sheet: Character, too_long: list[header.Fact], width: float) -> list[Section]:
    facts = list(too_long)
    if former := ", ".join(job.name for job in sheet.former_professions if job.name):
        facts.append(header.Fact(_("Formerly"), former))
    profile = [
        block
        for fact in facts
        for block in row(
            width,
            Cell(label(fact.label), 62),
            Cell([BODY(fact.text)], entry=fact.label, key=fact.key and f"long.{fact.key}"),
        )
    ]
    return [section(width, _("Profile"), profile)] if profile else []


def _room_for_notes(width: float) -> Section:
    line = note_line(width)
    return replace(section(width, _("Notes"), line), blank_line=line[0])


def _notes(sheet: Character, width: float) -> list[Section]:
    lines = written_lines(width, sheet.notes.strip(), _("Notes"))
    return [replace(_room_for_notes(width), blocks=[*lines, *note_line(width)])] if lines else []

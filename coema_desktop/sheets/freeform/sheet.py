"""A freely typed sheet: its numbers in boxes, and its lists in as many pages as they need."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.rules.registry import system_of
from coema_desktop.sheets import blocks
from coema_desktop.sheets.back import back_page
from coema_desktop.sheets.blocks import label, paragraph
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.flow import (
    GUTTER,
    SECTION_GAP,
    Block,
    Column,
    Page,
    Section,
    below,
    column_width,
    height_of,
    paginate,
    stacked,
)
from coema_desktop.sheets.freeform import parts
from coema_desktop.sheets.freeform.aid import add_table_aid, rule_sections
from coema_desktop.sheets.freeform.card import card
from coema_desktop.sheets.layouts import Layout
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.portrait import portrait_of
from coema_desktop.sheets.text import BODY, FAINT, NOTE, SUBTITLE, TITLE, shortened, shrunk
from coema_desktop.words.common import system_name
from coema_desktop.words.freeform import afflictions, forms, health
from coema_desktop.words.freeform.forms import Field, form_of
from coema_desktop.words.naming import dotted

_PORTRAIT = 76
_MOST_COLUMNS = 4  # of a list that has half the page's width


def layout(game: str, topics: Sequence[str] = ()) -> Layout:
    """`topics` are those of the game's reference that make its table aid. A back page has those that fit."""
    return Layout(
        partial(add_sheet, topics=topics),
        card,
        health,
        add_blank_sheet=lambda booklet: add_sheet(booklet, forms.new_sheet(game, ""), topics, blank=True),
        add_table_aid=partial(add_table_aid, game, topics) if topics else None,
    )


def add_sheet(
    booklet: Booklet, sheet: FreeformSheet, topics: Sequence[str] = (), blank: bool = False
) -> None:
    sheet = sheet.healed() if booklet.options.fresh else sheet
    form, area, game = form_of(sheet), booklet.area, system_of(sheet).id
    kicker = f"{system_name(game)} · " + _("Character sheet")
    points = forms.Box(Field("hp", _("Hit points")), sheet.hp, lambda old, _hp: old)
    top = [
        _heading(booklet, sheet, kicker, blank),
        parts.boxes(form.scores, form.totals, sheet, blank),
        parts.boxes([points, *form.numbers], (), sheet, blank),
    ]
    further = blocks.masthead(area.width, kicker, sheet.name, small=True)
    # Paper gives up its empty lists and its reminders before it takes a second page.
    ways = (True,) if blank or booklet.options.fillable else (True, False)
    tries = (_sections(booklet, sheet, blank, column_width(area), roomy) for roomy in ways)
    if page := next(filter(None, (_one_page(below(top, area), *each) for each in tries)), None):
        pages = [[*stacked(top, area), *page]]
    else:
        wide, narrow = _sections(booklet, sheet, blank, area.width)
        pages = paginate([*wide, *narrow], area, further, top, columns=1, flush=True)
    if booklet.options.back:
        rules = rule_sections(game, topics, column_width(area))
        while _need(rules) > below(further, area).height:
            rules.pop()
        pages.append(back_page(area, further, [], rules)[0])
    booklet.add(sheet.name or _("Blank sheet"), pages)


def _sections(
    booklet: Booklet, sheet: FreeformSheet, blank: bool, half: float, roomy: bool = True
) -> tuple[list[Section], list[Section]]:
    """Those as wide as the page, and those that `half` is enough for."""
    form, width = form_of(sheet), booklet.area.width
    state = NOTE._replace(grey=FAINT) if booklet.options.faint else NOTE
    aside = (
        NOTE(_("cross a box for each point lost"))
        if blank
        else state(dotted(health(sheet), *afflictions(sheet)))
    )
    harm = [parts.track(sheet, width, blank), *parts.broken_things(sheet, width)]
    wide = [blocks.section(width, _("Wounds"), harm, aside)]
    narrow: list[Section] = []
    if shrunk(TITLE(sheet.name), width - _PORTRAIT - 12, 14).width > width - _PORTRAIT - 12:
        wide.insert(0, blocks.section(width, _("Name"), paragraph(width, BODY(sheet.name))))
    for number, listing in enumerate(form.listings):
        if not (roomy or listing.get(sheet)):
            continue
        is_wide = len(listing.fields) + len(listing.totals) > _MOST_COLUMNS
        made = parts.listed(
            listing, sheet, width if is_wide else half, f"list.{number}", blank, booklet.options.faint
        )
        (wide if is_wide else narrow).append(made)
    lines, spare = blocks.written_lines(half, sheet.notes.strip(), _("Notes")), blocks.note_line(half)
    narrow.append(replace(blocks.section(half, _("Notes"), [*lines, *spare]), blank_line=spare[0]))
    reminders = [block for text in form.reminders for block in blocks.footnote(half, text)]
    return wide, [*narrow, blocks.section(half, _("In short"), reminders)] if roomy else narrow


def _need(sections: Sequence[Section]) -> float:
    return sum(height_of((*each.heading, *each.blocks)) + SECTION_GAP for each in sections)


def _one_page(area: Box, wide: list[Section], narrow: list[Section]) -> Page | None:
    """The wide lists above two columns of the others, if all fit."""
    cut = min(range(max(1, len(narrow) - 1)), key=lambda n: max(_need(narrow[:n]), _need(narrow[n:])))
    spare = area.height - _need(wide) - max(_need(narrow[:cut]), _need(narrow[cut:]))
    if spare < 0:
        return None
    lists = sum(bool(each.blank_line) for each in wide)
    upper = area._replace(height=_need(wide) - SECTION_GAP + spare * min(0.6, 0.25 * lists))
    lower = Box(area.x, upper.bottom + SECTION_GAP, area.width, area.bottom - upper.bottom - SECTION_GAP)
    filled = zip((upper, *lower.columns(2, GUTTER)), (wide, narrow[:cut], narrow[cut:]), strict=True)
    return [each for box, sections in filled for each in Column(box, sections).placed(flush=True)]


def _heading(booklet: Booklet, sheet: FreeformSheet, kicker: str, blank: bool) -> Block:
    portrait = portrait_of(sheet, booklet)
    width = booklet.area.width - (_PORTRAIT + 12 if portrait else 0)
    name = shortened(shrunk(TITLE(sheet.name), width, SUBTITLE.size), width)

    def draw(pen: Pen, box: Box) -> None:
        pen.text(box.x, box.y + 6, *label(kicker))
        pen.entry(_("Name"), Box(box.x, box.y + 9, width, 31), [name], key="name")
        if blank:
            pen.text(box.x + width, box.y + 38, *label(_("Name")), align="right")
        blocks.double_rule(pen, Box(box.x, box.y + 41, width, 0))
        if portrait:
            portrait.draw(pen, Box(box.right - _PORTRAIT, box.y, _PORTRAIT, _PORTRAIT))

    return Block(_PORTRAIT + 8 if portrait else 52, draw)

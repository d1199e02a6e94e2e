"""A table aid made of the topics of a game's own reference."""

from collections.abc import Sequence
from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.sheets.blocks import Cell, gap, label, labels, masthead, paragraph, row, section
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.flow import Block, Column, Section, column_width, height_of, paginate
from coema_desktop.sheets.text import BODY, DETAIL, DETAIL_STRONG, NOTE, STRONG, width_of
from coema_desktop.words.common import system_name
from coema_desktop.words.game import words_of
from coema_desktop.words.reference.topics import Formula, Note, Table, Topic

_GAP = 8
_LEAST_ORDER = 90
_WIDEST = 95  # of a column that leaves the rest to another


def add_table_aid(game: str, topics: Sequence[str], booklet: Booklet) -> None:
    """With the rulings, if they leave it on one page."""
    area = booklet.area
    head = masthead(area.width, system_name(game), _("Table aid"))
    for rulings in (True, False):
        sections = rule_sections(game, topics, column_width(area), rulings)
        if len(pages := paginate(_balanced(sections, area.height - height_of(head)), area, head)) == 1:
            break
    top = max(box.bottom for _block, box in pages[-1]) + 14
    if area.bottom - top > _LEAST_ORDER:
        rest = area._replace(y=top, height=area.bottom - top)
        pages[-1] += Column(rest, [_order_of_play(area.width)]).placed(flush=True)
    booklet.add(_("Table aid"), pages)


def _order_of_play(width: float) -> Section:
    """Spare room, for a master who runs the fight on paper."""
    titles = {_("Name"): 150, _("Initiative"): 60, _("Hit points"): 130, _("Conditions"): 0}
    space = gap(8, ruled=False)
    heads = labels(
        width, *(cell for title, across in titles.items() for cell in (Cell(label(title), across), space))
    )
    (line,) = row(width, *(cell for across in titles.values() for cell in (gap(across), space)), height=15)
    return replace(section(width, _("In this fight"), [line], columns=[heads]), blank_line=line)


def rule_sections(game: str, topics: Sequence[str], width: float, rulings: bool = False) -> list[Section]:
    book = words_of(game).book()
    known = {topic.id: topic for topic in book.topics} if book else {}
    return [_section(known[f"{game}.{id}"], width, rulings) for id in topics]


def _balanced(sections: list[Section], room: float) -> list[Section]:
    """The second column starts with a topic, as near to half way as can be."""
    heights = [height_of((*each.heading, *each.blocks)) + 7 for each in sections]
    taller = {n: max(sum(heights[:n]), sum(heights[n:])) for n in range(1, len(sections))}
    best = min(taller, key=taller.__getitem__, default=0)
    return [
        replace(each, starts_column=n == best and taller.get(n, 0) <= room) for n, each in enumerate(sections)
    ]


def _section(topic: Topic, width: float, rulings: bool) -> Section:
    blocks: list[Block] = []
    for part in topic.blocks:
        match part:
            case Table():
                lines = _table(part, width)
            case Formula():
                lines = paragraph(width, STRONG(part.text))
            case str():
                lines = paragraph(width, BODY(part))
            case Note(mark="ruling") if rulings:
                lines = paragraph(width, NOTE(part.text))
            case _:
                continue
        blocks += [Block(3, keep=True, stretch=3), *lines]
    title = topic.title.rpartition(": ")[2]  # the page names the game already
    return section(width, title[:1].upper() + title[1:], blocks)


def _table(table: Table, width: float) -> list[Block]:
    heads = [label(head) for head in table.heads]
    rows = [[[(DETAIL if n else DETAIL_STRONG)(text)] for n, text in enumerate(each)] for each in table.rows]
    needs = [max(map(width_of, column)) + _GAP for column in zip(heads, *rows, strict=True)]
    if sum(needs) <= width:
        widths = [need * width / sum(needs) for need in needs]
    else:
        widest = needs.index(max(needs))
        widths = [
            0 if n == widest else min(need, _WIDEST, width / len(needs)) for n, need in enumerate(needs)
        ]
    top = row(width, *map(Cell, heads, widths), ruled=False, height=10.5)
    lines = (block for each in rows for block in row(width, *map(Cell, each, widths)))
    return [*(replace(block, keep=True) for block in top), *lines]

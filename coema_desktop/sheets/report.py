"""An encounter's report, in any rule set: who fought, how they fared, and the log."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from coema_desktop.i18n import _, ngettext
from coema_desktop.rules.fight import AnyFight, Combatant
from coema_desktop.rules.referee import Played
from coema_desktop.sheets.blocks import (
    Cell,
    label,
    labels,
    paragraph,
    row,
    section,
    titled_pages,
    written_lines,
)
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.flow import Block, Section, column_width
from coema_desktop.sheets.layouts import layout_of
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import (
    BODY,
    DETAIL,
    DETAIL_STRONG,
    HEADING,
    NOTE,
    NOTE_STRONG,
    STRONG,
    shortened,
)
from coema_desktop.words.common import side_name, stance_name, system_name
from coema_desktop.words.log import Card, cards_of

_KEPT_LINES = 8
_INDENT = 8


def add_report(booklet: Booklet, name: str, fight: AnyFight, entries: Sequence[Played]) -> None:
    area = booklet.area
    width = column_width(area)
    facts = [system_name(fight.system.id), _("Encounter report")]
    if fight.round:
        facts.append(ngettext("{count} round", "{count} rounds", fight.round).format(count=fight.round))
    kicker = " · ".join(facts)
    sides = dict.fromkeys(each.side for each in fight.combatants.values())
    sections = [_side(side, fight, entries, width) for side in sides]
    if notes := written_lines(width, fight.notes.strip(), ""):
        sections.append(section(width, _("Notes"), notes))
    sections += _log([card for played in entries for card in cards_of(played, fight)], width)
    booklet.add(name, titled_pages(area, kicker, name, sections))


def _side(side: str, fight: AnyFight, entries: Sequence[Played], width: float) -> Section:
    dealt: dict[str, int] = {}
    for played in entries:
        by = played.action.actor_id
        dealt[by] = dealt.get(by, 0) + played.result.damage
    members = [each for each in fight.combatants.values() if each.side == side]
    blocks = [
        block
        for each in members
        for block in row(
            width,
            Cell([STRONG(each.name)], 84),
            Cell([DETAIL(_state(each))]),
            Cell([BODY(str(dealt.get(each.id, 0)))], 36, "right"),
        )
    ]
    heads = labels(
        width, Cell(label(_("Name")), 84), Cell(label(_("State"))), Cell(label(_("Dealt")), 36, "right")
    )
    standing = _("{able} of {all} still fighting").format(
        able=sum(each.able for each in members), all=len(members)
    )
    title = shortened(HEADING(side_name(side)), width).text
    return section(width, title, blocks, NOTE(standing), columns=[heads])


def _state(combatant: Combatant[Any]) -> str:
    sheet = combatant.present_sheet()
    health = layout_of(sheet).state(sheet)
    stance = [stance_name(combatant.stance)] if combatant.stance in stance_name else []
    return " · ".join([*stance, health, *(condition.name for condition in combatant.conditions)])


def _log(cards: Sequence[Card], width: float) -> list[Section]:
    rounds: list[tuple[str, list[Block]]] = [(_("Before the first round"), [])]
    if not any(card.opens_round for card in cards):
        rounds = [(_("Log"), [] if cards else paragraph(width, NOTE(_("Nothing has happened yet."))))]
    for card in cards:
        if card.opens_round:
            rounds.append((card.title, []))
        rounds[-1][1].extend(_card(card, width))
    return [section(width, title, blocks) for title, blocks in rounds if blocks]


def _card(card: Card, width: float) -> list[Block]:
    titled = bool(card.title and not card.opens_round)
    indent = _INDENT if titled else 0
    lines = paragraph(width, STRONG(card.title), NOTE(f"  {card.subject}")) if titled else []
    for roll in card.sums:
        total = [NOTE_STRONG(f" =\xa0{roll.total}")] if roll.total else []
        lines += paragraph(width, NOTE(str(roll._replace(total=""))), *total, indent=indent)
    for remark in card.remarks:
        for passage in remark.text.splitlines()[:-1]:
            lines += paragraph(width, DETAIL(passage), indent=indent)
        last = "".join(remark.text.splitlines()[-1:])
        badge = DETAIL_STRONG(f" · {remark.badge}" if last and remark.badge else remark.badge)
        lines += paragraph(width, DETAIL(last), badge, indent=indent)
    if not lines:
        return [Block(2)] if card.opens_round else []
    kept = [replace(line, keep=len(lines) <= _KEPT_LINES) for line in lines]
    return [Block(2.5, keep=True), *kept[:-1], replace(lines[-1], keep=True), Block(2.5, _rule)]


def _rule(pen: Pen, box: Box) -> None:
    pen.underline(box)

"""Skills by group, with their advancement marks."""

from dataclasses import replace

from coema_desktop.i18n import _, ngettext
from coema_desktop.rules.coema.character import MOST_MARKS
from coema_desktop.rules.coema.skills import GROUPS, TAGS, Group, melee_skill
from coema_desktop.sheets.blocks import Cell, footnote, gap, label, labels, row, section
from coema_desktop.sheets.coema.subject import Subject
from coema_desktop.sheets.flow import Block, Section
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import ASIDE, BODY, FAINT, INK, LABEL, NOTE, STRONG, Line
from coema_desktop.words.coema.names import group_name, skill_name, tag_name, weapon_class_name
from coema_desktop.words.coema.printing.rules import tag_letter
from coema_desktop.words.numbers import number

_TAGS, _RANK, _MARKS = 24, 46, 31
_ROW, _TIGHT_ROW = 11, 10.2


def skills(subject: Subject, width: float) -> Section:
    blocks: list[Block] = []
    for group in GROUPS:
        blocks.append(_group_heading(subject, group, width))
        if subject.blank and group == GROUPS[0]:
            tags = " ".join(map(tag_letter, melee_skill("").tags))
            for kind in ("blades", "blunt"):
                name = Cell([BODY(f"{weapon_class_name(kind)}:")], BODY(weapon_class_name(kind)).width + 8)
                weapon = Cell((), entry=_("Weapon"), key=f"skill.new.{group}")
                blocks += _row(width, weapon_class_name(kind), f"new.{group}", [name, weapon], tags)
        for skill in subject.sheet.listed_skills(group):
            blocks += _skill(subject, skill, width)
        if subject.spare_lines:
            blocks += _spare(group, width)
    if subject.tight:
        blocks = [replace(each, height=_TIGHT_ROW) if each.height == _ROW else each for each in blocks]
    key = " · ".join(f"{tag_letter(tag)} {tag_name(tag)}" for tag in TAGS)
    notes = [_("* includes the profession’s +1")] if subject.sheet.gifts or subject.blank else []
    if any(
        subject.figure.skill(name).total != subject.sheet.rank(name).total
        for name in subject.sheet.all_listed_skills()
    ):
        notes.append(_("→ with wounds and magic items"))
    return replace(
        section(width, _("Skills"), blocks, NOTE(key)),
        footnote=footnote(width, "   ".join(notes)) if notes else (),
    )


def _spare(group: Group, width: float) -> list[Block]:
    name = Cell((), entry=_("New skill"), key=f"skill.new.{group}")
    return _row(width, _("New skill") + ": " + _("Rank"), f"new.{group}", [name], "")


def _group_heading(subject: Subject, group: Group, width: float) -> Block:
    sheet = subject.sheet
    remark = group_name(group)
    if sheet.kind == "pc" and not subject.blank:
        budget = _("{spent} of {budget} points").format(spent=sheet.spent(group), budget=sheet.budget(group))
        remark = budget if sheet.budget(group) + sheet.spent(group) > 999 else f"{remark} · {budget}"
    title = [LABEL._replace(grey=INK, size=7)(group), NOTE._replace(size=7)(f"  {remark}")]
    heads = [Cell(label(_("Rank")), 36, "centre"), gap(5), Cell(label(_("Marks")), _MARKS, "right")]
    line = labels(width, Cell(title), *(heads if group == GROUPS[0] else ()))

    def draw(pen: Pen, box: Box) -> None:
        line.draw(pen, box._replace(y=box.bottom - 9, height=9))

    return Block(11, draw, keep=True, stretch=4)


def _skill(subject: Subject, skill: str, width: float) -> list[Block]:
    sheet = subject.sheet
    rank, present = sheet.rank(skill).total, subject.figure.skill(skill).total
    value = [STRONG(number(rank) if rank else "")]
    if present != rank and subject.inked.skill(skill).total == present:
        value = [STRONG(f"{number(rank)} → {number(present)}")]
    elif present != rank:
        value = [STRONG(number(rank)), STRONG._replace(grey=FAINT)(f" → {number(present)}")]
    name = [BODY(skill_name(skill) + ("\xa0*" if skill in sheet.gifts else ""))]
    if (earned := sheet.advances.get(skill, 0)) > 0:
        name.append(NOTE("  " + ngettext("{count} earned", "{count} earned", earned).format(count=earned)))
    tags = " ".join(map(tag_letter, sheet.known_skills[skill].tags))
    return _row(width, skill_name(skill), skill, [Cell(name)], tags, value, sheet.marks.get(skill, 0))


def _row(
    width: float, title: str, key: str, name: list[Cell], tags: str, rank: Line = (), marks: int = 0
) -> list[Block]:
    cells = (
        *name,
        Cell([ASIDE(tags)], _TAGS, "right"),
        Cell(rank, _RANK, "centre", title, key=f"rank.{key}"),
        gap(_MARKS),
    )
    first, *rest = row(width, *cells, height=_ROW, stretch=3.2)

    def draw(pen: Pen, box: Box) -> None:
        first.draw(pen, box)
        for index in range(MOST_MARKS):
            ring = Box(box.right - 7 - 10.5 * (MOST_MARKS - 1 - index), box.centre[1] - 3.5, 7, 7)
            pen.tick(f"{title}: " + _("Marks"), ring, index < marks, round=True, key=f"marks.{key}")

    return [replace(first, draw=draw), *rest]

"""The optional back of a sheet: what is written down on the left, and the rules of a fight on the right."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.sheets.blocks import Cell, gap, label, labels, row, section
from coema_desktop.sheets.flow import GUTTER, Block, Column, Page, Section, below, stacked
from coema_desktop.sheets.pen import Box
from coema_desktop.words import filled

_WHEN = 52
_LEAST_DIARY = 8  # lines


def back_page(
    area: Box, head: Sequence[Block], lists: Sequence[Section], rules: Sequence[Section]
) -> tuple[Page, list[Section]]:
    """Also gives what did not fit."""
    left, right = (Column(box) for box in below(head, area).columns(2, GUTTER))
    written, told = deque([*lists, _diary(left.box.width)]), deque(rules)
    left.take(written)
    right.take(told)
    return [*stacked(head, area), *left.placed(flush=True), *right.placed()], [*written, *told]


def _diary(width: float) -> Section:
    when = Cell((), _WHEN, entry=_("When"), key=filled.DIARY_WHEN)
    line = row(width, when, gap(6, ruled=False), Cell((), entry=_("Diary"), key=filled.DIARY))
    heads = labels(width, Cell(label(_("When")), _WHEN + 6), Cell(label(_("What happened"))))
    return replace(section(width, _("Diary"), line * _LEAST_DIARY, columns=[heads]), blank_line=line[0])

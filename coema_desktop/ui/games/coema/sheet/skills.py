"""The skills in their six groups, and the spells after them."""

from collections.abc import Iterator
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.rules.coema.character import MOST_MARKS
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.skills import Group
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.games.coema.sheet.lines import LazyLine, Line, Lines
from coema_desktop.ui.games.coema.sheet.magic import spell_lines
from coema_desktop.ui.games.coema.sheet.reserve import reserve_lines
from coema_desktop.ui.games.coema.sheet.skill_forms import add_skill, edit_skill, namesake_warning
from coema_desktop.ui.kit.editing.entries import keyed
from coema_desktop.ui.kit.editing.spot import PADDING
from coema_desktop.ui.widgets import STRETCH, Panel, Pips, column, label, row, set_tooltip
from coema_desktop.words.coema.names import group_name, short_skill_name, skill_name
from coema_desktop.words.coema.sheet.numbers import budget_reasons, lines, skill_reasons

_LEFT: tuple[Group, ...] = ("FOR+PRO", "FOR+INT", "COS+VOL", "PRO+VOL")
_RIGHT: tuple[Group, ...] = ("PRO+INT", "INT+VOL")


class SkillsCard(Panel):
    def __init__(self, editing: Editing) -> None:
        super().__init__("card")
        self._editing = editing
        self._groups = {group: Lines() for group in (*_LEFT, *_RIGHT)}
        self._spells, self._reserve = Lines(), Lines()
        self._earned = label("", "small", "good")
        set_tooltip(self._earned, _("Ranks earned in play. They are part of the value beside them."))
        sample, key = Pips(_("advancement marks"), "accent", "dots"), label(_("advancement marks"), "faint")
        sample.set_value(MOST_MARKS - 1, MOST_MARKS)
        set_tooltip(key, _("Click a skill’s dots to mark a notable success."))
        heading = row(
            label(_("Skills"), "section"), STRETCH, self._earned, sample, key, spacing=6, margins=(PADDING, 0)
        )
        left = column(*(self._groups[group] for group in _LEFT), self._reserve, STRETCH, spacing=2)
        right = column(*(self._groups[group] for group in _RIGHT), self._spells, STRETCH, spacing=2)
        column(heading, (row((left, 1), (right, 1), spacing=6), 1), spacing=0, margins=(9, 12, 9, 8), on=self)

    def show_figure(self, figure: Figure) -> None:
        for group, listing in self._groups.items():
            listing.show_lines(self._lines(figure, group))
        self._spells.show_lines(spell_lines(self._editing, figure.sheet))
        self._reserve.show_lines(reserve_lines(self._editing, figure.sheet))
        self._earned.setText(_("(+ earned)") if any(figure.sheet.advances.values()) else "")

    def _lines(self, figure: Figure, group: Group) -> Iterator[LazyLine]:
        sheet, editing = figure.sheet, self._editing
        spent, budget, bound = sheet.spent(group), sheet.budget(group), sheet.kind == "pc"
        yield Line(
            group,
            partial(add_skill, editing, group),
            _("{spent} of {budget} points").format(spent=spent, budget=budget) if bound else "",
            "heading",
            tip=budget_reasons(sheet, group) if bound else "",
            name=_("Add a skill: {group}").format(group=group_name(group)),
            alarm="warning" if bound and spent > budget else "",
        )
        yield from (partial(self._skill_line, figure, name) for name in sheet.listed_skills(group))

    def _skill_line(self, figure: Figure, name: str) -> Line:
        sheet, editing = figure.sheet, self._editing
        value, rank, warning = figure.skill(name).total, sheet.rank(name).total, namesake_warning(name)
        return Line(
            skill_name(name),
            partial(edit_skill, editing, name),
            str(value) if value or rank else "–",
            "score",
            detail=_("Not the game’s skill: click it") if warning else "",
            tip=lines(skill_reasons(figure, name), warning),
            short=short_skill_name(name),
            faint=not (value or rank),
            alarm="warning" if warning else "arrow-down" if value < rank else "",
            earned=sheet.advances.get(name, 0),
            marks=sheet.marks.get(name, 0),
            mark=partial(editing.set, keyed("marks", name)),
        )

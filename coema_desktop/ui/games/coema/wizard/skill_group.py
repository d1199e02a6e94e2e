"""One budget and the skills that it buys."""

from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation import choices
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.checks import DIFFICULTIES
from coema_desktop.rules.coema.creation import budget_left
from coema_desktop.rules.coema.odds.sheet import check_chance
from coema_desktop.rules.coema.skills import Group, is_melee
from coema_desktop.ui.games.coema.wizard.page import Page, live_stepper, points_to_spend
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    ElidedLabel,
    EmphasisLabel,
    Label,
    Option,
    Panel,
    Pips,
    column,
    icon_button,
    label,
    row,
    set_tooltip,
)
from coema_desktop.ui.widgets.combo import AddingCombo
from coema_desktop.words.coema.names import difficulty_name, group_name, short_skill_name, skill_name
from coema_desktop.words.forecast.chances import percent

SHOWN_CHECKS = ("normal", "hard")
_CHANCE_WIDTH = 36
_MOST_TYPED = 99


def _chance_cell() -> Label:
    cell = label("", "faint", align="right")
    cell.setFixedWidth(px(_CHANCE_WIDTH))
    return cell


def chance_heads() -> Label:
    return label(" · ".join(difficulty_name(each).lower() for each in SHOWN_CHECKS), "faint", align="right")


class SkillRow(QWidget):
    def __init__(self, page: Page, skill: str) -> None:
        super().__init__()
        self._skill = skill
        name = skill_name(skill)
        self.stepper = live_stepper(name, partial(page.act, choices.spend, skill), "small")
        self.stepper.set_range(0, _MOST_TYPED)
        self._chances = {each: _chance_cell() for each in SHOWN_CHECKS}
        self._rank = label("", "strong", align="right")
        self._rank.setFixedWidth(px(20))
        self._drop = icon_button(
            "close",
            _("Remove {name}").format(name=name),
            partial(page.act, choices.drop_skill, skill),
            "small",
        )
        self.title = EmphasisLabel("body")
        self.title.setWordWrap(True)
        self.title.setMinimumWidth(px(40))
        row(
            (self.title, 1),
            self._drop,
            self.stepper,
            self._rank,
            *self._chances.values(),
            spacing=3,
            on=self,
        )

    def redraw(self, sheet: Character, removable: bool = False) -> None:
        skill, rank = self._skill, sheet.rank(self._skill).total
        self.stepper.set_full(sheet.skills.get(skill, 0) >= choices.most_points(sheet, skill))
        self.stepper.set_value(sheet.skills.get(skill, 0))
        gifted = skill in sheet.gifts
        self.title.say(
            "{name} {gift}" if gifted else "{name}", "gift", name=short_skill_name(skill), gift="+1"
        )
        set_tooltip(self.title, _("+1 from the profession") if gifted else "")
        self._drop.setVisible(removable)
        self._rank.setText(str(rank) if rank else "–")
        self._rank.set_tone(None if rank else "faint")
        for each, cell in self._chances.items():
            untried = skill == "spellcasting" and not rank
            cell.setText("–" if untried else percent(check_chance(rank, DIFFICULTIES[each])))
            cell.set_tone("text" if rank else None)
            told = _("{check} check: d10 + {rank} must reach {difficulty}")
            set_tooltip(
                cell, told.format(check=difficulty_name(each), rank=rank, difficulty=DIFFICULTIES[each])
            )


class GroupCard(Panel):
    def __init__(self, page: Page, group: Group) -> None:
        super().__init__("card")
        self._page, self._group = page, group
        self._left = label("", "small_strong")
        self._pips = Pips(group_name(group), look="wide", empty="accent")
        self._rows: dict[str, SkillRow] = {}
        self._list = column(spacing=3)
        self._melee = AddingCombo(_("Add a melee skill"))
        self._melee.chosen.connect(self.offer)
        heading = row((ElidedLabel(group_name(group), "section"), 1), self._left)
        column(
            heading,
            self._pips,
            chance_heads(),
            self._list,
            self._melee,
            STRETCH,
            spacing=4,
            margins=(10, 10),
            on=self,
        )

    def offer(self, skill: str) -> None:
        """Lists the skill if need be, ready for its points."""
        self._page.act(choices.spend, skill, self._page.bench.sheet.skills.get(skill, 0))
        if added := self._rows.get(skill):
            added.stepper.setFocus()
            added.stepper.field.selectAll()

    def redraw(self, sheet: Character, own: set[str]) -> None:
        group, left = self._group, budget_left(sheet, self._group)
        self._left.setText(points_to_spend(left))
        self._left.set_tone("hurt" if left < 0 else "accent" if left else "good")
        self._pips.set_value(sheet.spent(group), sheet.budget(group), "hurt" if left < 0 else "pip")
        listed = sorted(sheet.listed_skills(group), key=lambda skill: not is_melee(skill))
        # Rows come and go one by one, so that the others keep the focus.
        for skill in self._rows.keys() - listed:
            gone = self._rows.pop(skill)
            self._list.removeWidget(gone)
            gone.hide()
            gone.deleteLater()
        needed = {*sheet.gifts, *(sheet.known_weapons[name].skill for name in sheet.weapons)}
        for place, skill in enumerate(listed):
            if skill not in self._rows:
                self._rows[skill] = SkillRow(self._page, skill)
                self._list.insertWidget(place, self._rows[skill])
                self._rows[skill].show()
            self._rows[skill].redraw(sheet, skill in own or (is_melee(skill) and skill not in needed))
        others = [id for id, skill in sheet.known_skills.items() if skill.group == group and id not in listed]
        self._melee.set_options((Option(id, skill_name(id)) for id in sorted(others, key=skill_name)), "")
        self._melee.setVisible(bool(others))

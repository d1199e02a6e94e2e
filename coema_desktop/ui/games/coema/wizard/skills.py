"""The six budgets, and skills of one's own."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation import choices
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.rules.coema.skills import GROUPS, TAGS, Skill
from coema_desktop.ui.games.coema.wizard.page import LONGEST_LINE, Page, step_name
from coema_desktop.ui.games.coema.wizard.skill_group import GroupCard
from coema_desktop.ui.games.coema.wizard.tiles import grid
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    Combo,
    Option,
    Panel,
    TextField,
    button,
    column,
    label,
    row,
)
from coema_desktop.words.coema.names import group_name, tag_name


class _OwnSkill(Panel):
    def __init__(self, page: Page) -> None:
        super().__init__("inset")
        self._page = page
        self._name = TextField(_("Name of the new skill"), _("Swimming, cooking, the lute…"))
        self._name.setMaxLength(LONGEST_LINE)
        self._group = Combo(_("Group of the new skill"), (Option(g, group_name(g), g) for g in GROUPS))
        self._tags = {tag: Check(tag_name(tag)) for tag in TAGS}
        column(
            label(_("A skill of your own"), "section"),
            row((self._name, 1), (self._group, 1), button(_("Add the skill"), self._add, icon="plus")),
            row(
                label(_("Wounds hinder it if it needs:"), "muted"), *self._tags.values(), STRETCH, spacing=14
            ),
            margins=(14, 10),
            on=self,
        )

    def _add(self) -> None:
        tags = tuple(tag for tag, check in self._tags.items() if check.isChecked())
        before = self._page.bench.sheet
        self._page.act(choices.add_own_skill, Skill(self._name.text(), self._group.value(), tags))
        if self._page.bench.sheet != before:
            self._name.clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._name.text():
            self._add()
        else:
            event.ignore()


class SkillsPage(Page):
    def __init__(self, host: Host, bench: Workbench) -> None:
        super().__init__(host, bench)
        # The two long groups go side by side, which saves a scroll.
        self._cards = [GroupCard(self, group) for group in sorted(GROUPS, key=("PRO+INT", "INT+VOL").count)]
        self.lay_out(
            step_name("skills"),
            _("A group’s points are the sum of its two characteristics. You may leave some unspent."),
            grid(*self._cards, columns=2, spacing=10),
            _OwnSkill(self),
        )

    def redraw(self) -> None:
        sheet, own = self.bench.offered, choices.own_skills(self.bench)
        for each in self._cards:
            each.redraw(sheet, own)

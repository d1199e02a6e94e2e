"""The six budgets, and skills of one's own."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation import choices
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.rules.coema.checks import DIFFICULTIES
from coema_desktop.rules.coema.skills import GROUPS, TAGS, Skill
from coema_desktop.ui.games.coema.sheet.options import group_options
from coema_desktop.ui.games.coema.wizard.page import LONGEST_LINE, Page, step_name
from coema_desktop.ui.games.coema.wizard.skill_group import GroupCard
from coema_desktop.ui.games.coema.wizard.tiles import grid
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    Combo,
    Panel,
    TextField,
    button,
    column,
    label,
    row,
    toast,
)
from coema_desktop.words.coema.names import skill_name, tag_name
from coema_desktop.words.coema.spelling import skill_named


class _OwnSkill(Panel):
    def __init__(self, page: Page, offer: Callable[[str], None]) -> None:
        super().__init__("inset")
        self._page, self._offer = page, offer
        self._name = TextField(_("Name of the new skill"), _("Swimming, cooking, the lute…"))
        self._name.setMaxLength(LONGEST_LINE)
        self._group = Combo(_("Group of the new skill"), group_options())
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
        if known := skill_named(self._name.text(), self._page.bench.offered.known_skills):
            told = _("There is already a skill called “{name}”. Put your points in {skill}.")
            toast(self, told.format(name=self._name.text().strip(), skill=skill_name(known)))
            self._name.clear()
            self._offer(known)
            return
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
    rules = ("coema.skills", "coema.checks")

    def __init__(self, host: Host, bench: Workbench) -> None:
        super().__init__(host, bench)
        # The two long groups go side by side, which saves a scroll.
        self._cards = {
            group: GroupCard(self, group) for group in sorted(GROUPS, key=("PRO+INT", "INT+VOL").count)
        }
        self.lay_out(
            step_name("skills"),
            _(
                "A group’s points are the sum of its two characteristics. In play you roll d10 + skill: "
                "beside each is your chance at a normal check ({normal}) and a hard one ({hard})."
            ).format(**DIFFICULTIES),
            grid(*self._cards.values(), columns=2, spacing=10),
            _OwnSkill(self, self._offer),
        )

    def _offer(self, skill: str) -> None:
        self._cards[self.bench.offered.known_skills[skill].group].offer(skill)

    def redraw(self) -> None:
        sheet, own = self.bench.offered, choices.own_skills(self.bench)
        for each in self._cards.values():
            each.redraw(sheet, own)

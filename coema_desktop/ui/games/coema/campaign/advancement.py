"""One character's skills: marks, spending the reserve, and the master's grant."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign import growth
from coema_desktop.rules.coema.campaign.advancement import cost_of, purchase_refusal
from coema_desktop.rules.coema.campaign.marks import mark_refusal
from coema_desktop.rules.coema.character import MOST_MARKS
from coema_desktop.ui.dialogs.sheet_dialog import SheetDialog
from coema_desktop.ui.kit.dialogs import Snug
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Combo,
    ElidedLabel,
    Option,
    Pips,
    button,
    column,
    icon_button,
    label,
    row,
    set_tooltip,
)
from coema_desktop.words.coema.names import skill_name
from coema_desktop.words.speaker import Speaker


class _SkillLine(QWidget):
    def __init__(self, dialog: "AdvancementDialog", skill: str) -> None:
        super().__init__()
        self._dialog, self._skill, name = dialog, skill, skill_name(skill)
        desk, id = dialog.host.desk, dialog.id
        self._rank = label("", "strong", align="right")
        self._marks = Pips(_("Marks"), "accent", "dots")
        mark, buy = (
            partial(dialog.change, partial(step, desk, id, skill)) for step in (growth.mark, growth.buy)
        )
        self.mark = icon_button("plus", _("Mark {skill}").format(skill=name), mark, "small")
        self.buy = button("", buy)
        self.buy.setFixedWidth(px(104))
        row((ElidedLabel(name), 1), self._rank, self._marks, self.mark, self.buy, on=self)

    def redraw(self) -> None:
        sheet, skill = self._dialog.sheet, self._skill
        self._rank.setText(str(sheet.rank(skill).total))
        self._marks.set_value(sheet.marks.get(skill, 0), MOST_MARKS)
        self.mark.setEnabled(not mark_refusal(sheet, skill))
        self.buy.set_text(_("+1 for {cost}").format(cost=cost_of(sheet, skill)))
        self.buy.setAccessibleName(_("Raise {skill}").format(skill=skill_name(skill)))
        refusal = purchase_refusal(sheet, skill)
        self.buy.setEnabled(not refusal)
        set_tooltip(self.buy, Speaker().refusal(refusal))


class AdvancementDialog(SheetDialog):
    def __init__(self, host: Host, parent: QWidget, id: int) -> None:
        super().__init__(host, parent, _("Advancement"), id, 880)
        self._reserve = label("", "display")
        rule = _(
            "The reserve buys +1 in a skill for twice the new rank. Marks are rolled when the adventure ends."
        )
        words = column(label(_("Reserve points"), "strong"), label(rule, "muted", wrap=True), spacing=0)
        self._lines = {name: _SkillLine(self, name) for name in self.sheet.known_skills}
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(32)
        self._grid.setVerticalSpacing(4)
        self.body.addLayout(row(self._reserve, (words, 1), spacing=16))
        self.body.addWidget(Snug(column(self._grid, STRETCH), 330), 1)
        self._unlearned = Combo(_("A skill at 0"))
        self._grant = button(_("Grant rank 1"), self._grant_chosen)
        granting = row((self._unlearned, 1), self._grant)
        self.body.addLayout(row(label(_("The master’s grant"), "caption"), (granting, 1), spacing=16))
        self.redraw()

    def redraw(self) -> None:
        sheet = self.sheet
        self._reserve.setText(str(sheet.reserve))
        learned = [name for name in self._lines if sheet.rank(name).total > 0]
        rows, last = -(-len(learned) // 2), None
        for name, line in self._lines.items():
            self._grid.removeWidget(line)
            if name in learned:
                across, down = divmod(learned.index(name), rows)
                self._grid.addWidget(line, down, across)
                self._grid.setColumnStretch(across, 1)
                line.redraw()
                if last:
                    QWidget.setTabOrder(last, line.mark)
                QWidget.setTabOrder(line.mark, line.buy)
                last = line.buy
            line.setVisible(name in learned)
        unlearned = sorted(self._lines.keys() - set(learned), key=skill_name)
        self._unlearned.set_options(Option(name, skill_name(name)) for name in unlearned)
        self._grant.setEnabled(bool(unlearned))

    def _grant_chosen(self) -> None:
        self.change(partial(growth.grant, self.host.desk, self.id, self._unlearned.value()))

"""The whole character, with a way back to each step."""

from functools import partial

from coema_desktop.formats.documents import checked
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play.coema.creation.advice import advice_on
from coema_desktop.play.coema.creation.draft import STEPS
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.ui.games.coema.wizard.page import Page, step_name
from coema_desktop.ui.games.coema.wizard.prospects import AdviceCard, DuelsCard
from coema_desktop.ui.games.coema.wizard.recap import in_full
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    TextArea,
    captioned,
    card,
    column,
    divider,
    icon_button,
    label,
    row,
)
from coema_desktop.ui.widgets.layout import Item


class SummaryPage(Page):
    rules = ("coema.melee", "coema.wounds")

    def __init__(self, host: Host, bench: Workbench) -> None:
        super().__init__(host, bench)
        self._texts = {step: label(wrap=True) for step in STEPS[:-1]}
        self._faults = {step: label("", "small_strong", "hurt", wrap=True) for step in self._texts}
        self._advice, self._duels = AdviceCard(self.wants_step.emit), DuelsCard(host.desk)
        self._notes = TextArea(_("Notes"), _("Background, friends, debts…"))
        self._notes.setFixedHeight(px(64))
        self._notes.textChanged.connect(self._noted)
        lines: list[Item] = []
        for step, text in self._texts.items():
            caption = label(step_name(step), "caption")
            caption.setFixedWidth(px(128))
            name = _("Change: {step}").format(step=step_name(step))
            change = icon_button("edit", name, partial(self.wants_step.emit, step))
            words = column(text, self._faults[step], spacing=0)
            lines += [divider(), row(caption, (words, 1), change, margins=(16, 6, 8, 6))]
        self.lay_out(
            step_name("summary"),
            _("One last look. Everything can still be changed on the sheet afterwards."),
            column(self._advice, self._duels, card(*lines[1:], spacing=0, margins=0), spacing=10),
            captioned(_("Notes"), self._notes),
        )

    def _noted(self) -> None:
        self._notes.document().setModified(False)
        self.edit("notes", notes=clean_text(self._notes.toPlainText(), paragraphs=True))

    def redraw(self) -> None:
        sheet, faults = self.bench.finished(), self.bench.faults()
        # Read back as the library would, which makes numbers of a typed height and weight.
        for step, words in in_full(sheet if faults else checked(sheet)).items():
            self._texts[step].setText(words or "–")
            self._faults[step].setText(faults.get(step, ""))
            self._faults[step].setVisible(step in faults)
        self._advice.redraw(advice_on(sheet))
        self._duels.redraw(sheet)
        self._notes.set_text(sheet.notes)

"""The dialog's column of options."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import LANGUAGES, _, language
from coema_desktop.rules.sheet import Sheet
from coema_desktop.sheets.options import Paper, PrintOptions
from coema_desktop.ui.dialogs.printing.jobs import Job
from coema_desktop.ui.widgets import (
    Check,
    ChoiceGroup,
    Combo,
    Option,
    Segmented,
    captioned,
    column,
    holder,
    label,
    row,
)

_EVERYONE = -1


class Choices(QWidget):
    changed = Signal()

    def __init__(self, jobs: Sequence[Job], paper: Paper) -> None:
        super().__init__()
        self._jobs = {job.kind: job for job in jobs}
        self.kind = ChoiceGroup(_("What to print"), [Option(job.kind, job.title) for job in jobs])
        self.about = label("", "muted", wrap=True)
        self.who = Combo(_("Who"))
        self.wounds = Segmented(_("Wounds"))
        self.paper = Segmented(_("Paper"), [Option("a4", "A4"), Option("letter", "Letter")])
        self.language = Segmented(_("Language"), [Option(code, name) for code, name in LANGUAGES.items()])
        self.fillable = Check(_("With fields to fill in on screen"))
        self.back = Check(_("With a back page: gear, diary and rules"))
        self._who = holder(captioned(_("Who"), self.who))
        self._wounds = holder(captioned(_("Wounds"), self.wounds))
        column(
            column(captioned(_("What to print"), self.kind), self.about),
            self._who,
            self._wounds,
            row(captioned(_("Paper"), self.paper), captioned(_("Language"), self.language), spacing=12),
            column(self.back, self.fillable),
            spacing=16,
            on=self,
        )
        self.kind.set_value(jobs[0].kind)
        self.paper.set_value(paper)
        self.language.set_value(language())
        self._follow_kind()
        self.kind.chosen.connect(self._follow_kind)
        for control in (self.kind, self.who, self.wounds, self.paper, self.language):
            control.chosen.connect(self.changed)
        self.fillable.changed.connect(self._offer_wounds)
        self.fillable.changed.connect(self.changed)
        self.back.changed.connect(self.changed)

    @property
    def job(self) -> Job:
        return self._jobs[self.kind.value()]

    @property
    def sheets(self) -> Sequence[Sheet]:
        return self.job.sheets if self.who.value() == _EVERYONE else [self.job.sheets[self.who.value()]]

    @property
    def options(self) -> PrintOptions:
        return PrintOptions(
            self.paper.value(),
            self.language.value(),
            fresh=self.wounds.value() == "fresh",
            fillable=self.job.fillable and self.fillable.isChecked(),
            pencil=self.wounds.value() == "pencil",
            back=self.job.fillable and self.back.isChecked(),
        )

    def _follow_kind(self) -> None:
        job = self.job
        self.about.setText(job.about)
        everyone = Option(_EVERYONE, _("Everyone"), str(len(job.sheets)))
        self.who.set_options(
            [everyone, *(Option(n, each.name) for n, each in enumerate(job.sheets))], _EVERYONE
        )
        self._who.setVisible(len(job.sheets) > 1)
        self._wounds.setVisible(bool(job.sheets))
        self.fillable.setVisible(job.fillable)
        self.back.setVisible(job.fillable)
        self._offer_wounds()

    def _offer_wounds(self) -> None:
        on_screen = self.job.fillable and self.fillable.isChecked()
        pencil = [] if on_screen else [Option("pencil", _("For pencil"))]
        ways = [*pencil, Option("today", _("As today")), Option("fresh", _("Fully healed"))]
        chosen = self.wounds.value()
        self.wounds.set_options(ways, chosen if any(way.value == chosen for way in ways) else ways[0].value)

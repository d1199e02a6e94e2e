"""The start of an adventure, and its end."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play.adventures import course
from coema_desktop.play.coema.campaign.interlude import perform, today
from coema_desktop.play.interlude import Report
from coema_desktop.play.rolling import Faces
from coema_desktop.rules.coema.campaign.adventure import BeginAdventure, EndAdventure
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.fight.between.rolling import RollingDialog
from coema_desktop.ui.kit.dialogs import Snug
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import (
    Banner,
    Combo,
    ElidedLabel,
    Option,
    TextField,
    captioned,
    column,
    divider,
    holder,
    label,
)
from coema_desktop.words.coema.campaign.state import marks_text


def _has_marks(figures: Sequence[Figure]) -> bool:
    return any(sum(figure.sheet.marks.values()) for figure in figures)


class _AdventureDialog(RollingDialog):
    def action(self) -> BeginAdventure | EndAdventure:
        raise NotImplementedError

    def adventure(self) -> int | None:
        """The prepared one that the action begins."""
        return None

    def perform(self, faces: Faces, real_dice: bool) -> Report:
        desk, dice = self.host.desk, self.host.dice
        return perform(desk, self.ids, self.action(), dice, faces, real_dice, self.party, self.adventure())


class BeginDialog(_AdventureDialog):
    def __init__(
        self,
        host: Host,
        parent: QWidget,
        ids: Sequence[int],
        party: int | None = None,
        adventure: int | None = None,
    ) -> None:
        super().__init__(host, parent, _("Begin the adventure"), _("Roll luck"), ids, party)
        self._name = TextField(_("Title of the adventure"), _("Optional: it goes into each history"))
        rule = _("Each character gets d6 points of luck, in place of any left. Only the master sees them.")
        self.form.addWidget(label(rule, "muted", wrap=True))
        rows = [] if party is None else course.prepared(host.desk, self.company.system.id)
        options = [Option(0, _("A new one")), *(Option(row.id, row.name) for row in rows)]
        self._prepared, self._given = Combo(_("Which adventure"), options), adventure
        self._prepared.chosen.connect(self._show_title)
        choice = holder(captioned(_("Which adventure"), self._prepared))
        self.form.addWidget(choice)
        self._title = holder(captioned(_("Title of the adventure"), self._name))
        self.form.addWidget(self._title)
        choice.setVisible(bool(rows) and adventure is None)
        self._show_title()
        if adventure:
            self.accept_button.setFocus()
        with host.desk.reading() as operation:
            earlier = None if party is None else course.current(operation, party)
        if earlier:
            warning = _("“{name}” is still under way. Beginning another ends it.").format(name=earlier.name)
            self.form.addWidget(Banner("", warning, "chance"))
        if _has_marks(self.living):
            warning = _("Some marks have not been rolled. They stay until an adventure is ended.")
            self.form.addWidget(Banner("", warning, "chance"))

    def adventure(self) -> int | None:
        return self._given or self._prepared.value() or None

    def _show_title(self) -> None:
        """A prepared adventure has its own."""
        id = self.adventure()
        self._name.setText(self.host.desk.record(id).name if id else "")
        self._title.setVisible(id is None)

    def action(self) -> BeginAdventure:
        return BeginAdventure(name=clean_text(self._name.text()), date=today())

    def headline(self) -> str:
        return _("The adventure begins")


class EndDialog(_AdventureDialog):
    def __init__(self, host: Host, parent: QWidget, ids: Sequence[int], party: int | None = None) -> None:
        super().__init__(host, parent, _("End the adventure"), _("Roll the marks"), ids, party)
        rule = _(
            "Each mark rolls a d20: above the skill it gives +1, and otherwise a point for the reserve. "
            "Spellcasting above 10 adds dice. "
            "Unspent luck is lost."
        )
        people = column(spacing=6)
        for figure in self.living:
            marks = label(marks_text(figure.sheet) or _("No marks"), "muted", wrap=True)
            people.addWidget(divider())
            people.addLayout(column(ElidedLabel(figure.name, "strong"), marks, spacing=0))
        self.form.addWidget(label(rule, "muted", wrap=True))
        self.form.addWidget(Snug(people, 320))
        if not _has_marks(self.living):
            hint = _(
                "Nobody has a mark to roll. To give one first, choose Advancement in the character’s menu."
            )
            self.form.addWidget(Banner("", hint, "chance"))
            self.accept_button.set_text(_("End the adventure"))

    def action(self) -> EndAdventure:
        return EndAdventure(date=today())

    def headline(self) -> str:
        return _("The adventure is over")

    def quiet(self, figure: Figure) -> str:
        return _("No marks")

"""Says whose wounds a fight cannot write to a sheet, and offers to link them."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.linking import Unlinked
from coema_desktop.ui.kit.dialog_parts import PassingDialog
from coema_desktop.ui.kit.host import offer_step, reporting
from coema_desktop.ui.widgets import Banner, button, column, set_tooltip

_MOST_LINES = 3


class UnlinkedNote(QWidget):
    """Hidden while everybody is linked."""

    def __init__(self, encounter: Encounter, then: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._encounter, self._then = encounter, then
        self.loose: list[Unlinked] = []
        self._banner = Banner()
        link = button(_("Link to the library"), self._link)
        set_tooltip(
            link,
            _("The sheets get only this fight’s wounds. They leave the bin, or any other fight."),
        )
        column(self._banner, link, spacing=4, on=self)
        self.hide()

    def refresh(self) -> None:
        loose = self._encounter.unlinked()
        if loose == self.loose:
            return
        self.loose = loose
        lines = [_why(each) for each in loose[:_MOST_LINES]]
        if len(loose) > _MOST_LINES:
            lines.append(_("Others: {count}").format(count=len(loose) - _MOST_LINES))
        self._banner.say(_("Wounds do not reach these sheets"), "\n".join(lines), "hurt", "warning")
        self.setVisible(bool(loose))

    def _link(self) -> None:
        with reporting(self):
            self._encounter.link([each.id for each in self.loose])
            self.refresh()
            if self._then:
                self._then()
            else:
                offer_step(self, _("Linked: the sheets now have this fight’s wounds"), self._encounter.desk)


def before_ending(parent: QWidget, encounter: Encounter, end: Callable[[], object]) -> None:
    """For a game that asks nothing at the end of a fight: it asks only if somebody is not linked."""
    if not encounter.unlinked():
        end()
        return
    dialog = PassingDialog(parent, _("End the fight"), _("End the fight"))
    note = UnlinkedNote(encounter, dialog.accept)
    dialog.body.addWidget(note)
    note.refresh()
    dialog.accepted.connect(end)
    dialog.open()


def _why(loose: Unlinked) -> str:
    reasons = {
        "apart": _("{name} is not linked to this fight."),
        "busy": _("{name} is fighting in “{fight}”."),
        "deleted": _("{name} is no longer in the library."),
    }
    return reasons[loose.cause].format(name=loose.name, fight=loose.fight)

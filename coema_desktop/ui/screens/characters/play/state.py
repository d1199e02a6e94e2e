"""How the character stands: body, vital numbers, and what hampers it."""

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.solo.session import Session
from coema_desktop.rules.solo import SELF
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.screens.characters.play.sections import Sections
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, clear, column, holder, label, row
from coema_desktop.ui.widgets.silhouette import BodyView, Silhouette
from coema_desktop.words.common import scope_name
from coema_desktop.words.numbers import signed

WIDTH = 250


class StatePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.body = Silhouette("lines", name=_("Click a part to take a blow"))
        self.body.setFixedHeight(px(280))
        self._hint = label(_("Click a part to take a blow"), "small", "muted", wrap=True, align="center")
        self._vitals = row(spacing=4)
        self._troubles = label("", "small", "hurt", wrap=True)
        self.moves = Sections(widest=WIDTH - 14)  # room for a scroll bar
        column(self._vitals, self.body, self._hint, self._troubles, self.moves, STRETCH, on=self)

    def show_state(self, session: Session) -> None:
        combatant, playbook = session.fight[SELF], session.playbook
        picture = ui_of(session.fight.system.id).sheet_row(combatant.present_sheet()).picture
        body = picture if isinstance(picture, BodyView) else BodyView()
        self.body.set_body(body)
        self.body.setVisible(playbook.has_parts)
        self._hint.setVisible(playbook.has_parts)
        clear(self._vitals)
        for vital in playbook.vitals(combatant):
            value = label(vital.value, "section", "hurt" if vital.amiss else None, align="center")
            name = label(vital.name, "small", "muted", wrap=True, align="center")
            self._vitals.addWidget(holder(column(value, name, STRETCH, spacing=0)), 1)
        conditions = [
            f"{each.name}: {scope_name(each.scope)} {signed(each.modifier)}" if each.modifier else each.name
            for each in combatant.conditions
        ]
        self._troubles.setText("\n".join([*playbook.troubles(combatant), *conditions]))
        self._troubles.setVisible(bool(self._troubles.text()))

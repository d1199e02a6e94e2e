"""Who is on each side of an encounter, and how they are."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.fight import FOES, PARTY, AnyFight, Combatant
from coema_desktop.ui.kit.facts import sheet_facts
from coema_desktop.ui.kit.rows import paint_row
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, ElidedLabel, card, clear, icon_button, label, row
from coema_desktop.ui.widgets.painting import smooth_painter
from coema_desktop.words.common import side_name, stance_name
from coema_desktop.words.naming import dotted

_MOST_SHOWN = 30  # on each side


class _Line(QWidget):
    def __init__(self, combatant: Combatant[Any]) -> None:
        super().__init__()
        facts = sheet_facts(combatant.present_sheet())
        stance = "" if combatant.stance == "fighting" else stance_name(combatant.stance)
        conditions = (condition.name for condition in combatant.conditions)
        line = dotted(stance, _("Unseen") if combatant.hidden else "", *conditions, facts.detail)
        self._name, self._facts = combatant.name, facts._replace(detail=line, dimmed=not combatant.able)
        self.setAccessibleName(combatant.name)
        self.setAccessibleDescription(dotted(line, facts.aside))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(120), px(48))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            paint_row(painter, QRectF(self.rect()).adjusted(-8, 0, 8, 0), self._name, self._facts)


class Roster(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(12)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 1)

    def show_fight(self, fight: AnyFight, remove: Callable[[str], None] | None) -> None:
        """With `remove`, each combatant has a button that takes it out."""
        sides: dict[str, list[Combatant[Any]]] = {PARTY: [], FOES: []}
        for combatant in fight.combatants.values():
            sides.setdefault(combatant.side, []).append(combatant)
        if self._shown == (sides, remove):  # or the click that saves the notes would lose its button
            return
        self._shown = sides, remove
        clear(self._grid)
        for place, (side, members) in enumerate(sides.items()):
            able = _("{able} of {count} standing").format(
                able=sum(m.able for m in members), count=len(members)
            )
            heading = row(
                (ElidedLabel(side_name(side), "section"), 1),
                label(str(len(members)) if all(m.able for m in members) else able, "muted"),
            )
            lines = []
            for member in members[:_MOST_SHOWN]:
                lines.append(row((_Line(member), 1)))
                if remove:
                    name = _("Remove {name}").format(name=member.name)
                    lines[-1].addWidget(icon_button("close", name, partial(remove, member.id), "small"))
            if not members:
                lines.append(row(label(_("Nobody on this side yet."), "faint")))
            elif (more := len(members) - _MOST_SHOWN) > 0:
                lines.append(
                    row(label(_("{count} more: open the fight to see them").format(count=more), "faint"))
                )
            self._grid.addWidget(card(heading, 4, *lines, STRETCH, spacing=2), *divmod(place, 2))

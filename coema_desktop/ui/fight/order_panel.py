"""The left of the fight screen: the order, with the menus of a combatant, a selection and a side."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _, ngettext
from coema_desktop.rules.fight import PARTY
from coema_desktop.ui.fight import groups, master
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.roster import Roster
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.kit.menus import pop_up
from coema_desktop.ui.kit.unlinked import UnlinkedNote
from coema_desktop.ui.widgets import STRETCH, button, column, holder, icon_button, label, row, set_tooltip
from coema_desktop.words.common import side_name


class OrderPanel(QWidget):
    def __init__(self, adapter: GameAdapter) -> None:
        super().__init__()
        self._adapter = adapter
        self._controller = controller = adapter.controller
        self.roster = Roster(controller, adapter)
        self.roster.menu_wanted.connect(self._offer_for)
        self.roster.selection_changed.connect(self._show_selection)
        title = label(_(adapter.order_title), "caption")
        set_tooltip(title, adapter.initiative_hint and _(adapter.initiative_hint))
        tip = _("Act on a whole side. To select several, click their rows with Ctrl or Shift held down.")
        self._sides = button("", self._offer_sides, "link", tip=tip)
        menu = icon_button("more", _("Menu of whoever acts (M)"), partial(self._offer_role, "actor"), "small")
        self._add = button(_("Add combatants"), partial(master.add_combatants, controller), icon="plus")
        self._selected = button("", self._offer_selection, "primary", icon="chevron-down", icon_after=True)
        forget = icon_button("close", _("Select nobody (Esc)"), partial(self.roster.select, ()), "framed")
        self._selection = holder(row((self._selected, 1), forget, spacing=4))
        self._selection.hide()
        self._unlinked = UnlinkedNote(controller.encounter)
        column(
            row(title, STRETCH, self._sides, menu, margins=(8, 0, 4, 0)),
            self._unlinked,
            (self.roster, 1),
            row(self._add, self._selection, margins=(6, 2, 6, 0)),
            spacing=2,
            margins=(6, 4, 4, 8),
            on=self,
        )

    def refresh(self) -> None:
        fight = self._controller.fight
        standing = [c.side == PARTY for c in fight.combatants.values() if c.takes_turns]
        self._sides.set_text(
            _("{party} against {foes}").format(party=sum(standing), foes=standing.count(False))
        )
        self._sides.setAccessibleName(_("Sides"))
        self._sides.setVisible(bool(fight.combatants))
        self._add.setEnabled(not fight.ended)
        self._unlinked.refresh()
        self.roster.refresh()
        self._show_selection()

    def commands(self) -> list[Command]:
        return [
            Command(_("Menu of whoever acts"), partial(self._offer_role, "actor"), "more", "M"),
            Command(_("Menu of the target"), partial(self._offer_role, "target"), "more", "Shift+M"),
            Command(_("Menu of the sides"), self._offer_sides, "more", "Shift+E"),
            Command(_("Select the target, to act on several"), self._select_target, "target", "E"),
        ]

    def _select_target(self) -> None:
        self.roster.toggle(self._controller.target.id)

    def _show_selection(self) -> None:
        count = len(self.roster.selected)
        self._selected.set_text(ngettext("{count} selected", "{count} selected", count).format(count=count))
        self._add.setVisible(not count)
        self._selection.setVisible(bool(count))

    def _offer_sides(self) -> None:
        select = self.roster.select
        selecting = (
            Command(
                _("Select: {side}").format(side=side_name(side)), partial(select, [c.id for c in members])
            )
            for side, members in groups.sides_of(self._controller.fight).items()
        )
        # Not a submenu first: it would open with the menu, and then get no clicks.
        pop_up(self._sides, [*selecting, None, *groups.side_commands(self._adapter)])

    def _offer_selection(self, at: QPoint | None = None) -> None:
        pop_up(self._selection, groups.group_commands(self._adapter, self.roster.selected), at)

    def _offer_for(self, id: str, at: QPoint) -> None:
        combatant = self._controller.fight[id]
        if any(each is combatant for each in self.roster.selected):
            self._offer_selection(at)
        else:
            pop_up(self.roster, master.combatant_commands(self._controller, self._adapter, combatant), at)

    def _offer_role(self, role: str) -> None:
        if self.roster.selected:
            self._offer_selection()
        elif combatant := getattr(self._controller, role):
            self._offer_for(combatant.id, self.roster.point_of(combatant.id))

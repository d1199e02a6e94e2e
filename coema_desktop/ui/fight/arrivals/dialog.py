"""Choosing who joins a fight. “4 gua” and Enter brings four guards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import N_, _
from coema_desktop.play import bestiary, candidates
from coema_desktop.play.arrivals import Arrival
from coema_desktop.play.candidates import Candidate
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.fight import FOES, MOST_COMBATANTS, PARTY
from coema_desktop.ui.fight.arrivals.pick import Pick
from coema_desktop.ui.kit.facts import sheet_facts
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.kit.keys import keys_written_in
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.kit.shelf import Item, Shelf
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Banner,
    Dialog,
    EmptyState,
    SearchField,
    column,
    label,
    panel,
    row,
    scrolling,
    toast,
)
from coema_desktop.words.naming import Names

OnChosen = Callable[[list[Arrival]], None]
MOST_WARNINGS = 5
_group_name = Names(
    party=N_("Parties"),
    pc=N_("Player characters"),
    npc=N_("Non-player characters"),
)


def choose_arrivals(
    host: Host, parent: QWidget, encounter: Encounter, on_chosen: OnChosen
) -> "ArrivalsDialog":
    dialog = ArrivalsDialog(host, parent, encounter, on_chosen)
    dialog.open()
    return dialog


class ArrivalsDialog(Dialog):
    def __init__(self, host: Host, parent: QWidget, encounter: Encounter, on_chosen: OnChosen) -> None:
        super().__init__(parent, _("Who joins the fight?"), _("Add"), width=860)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._desk, self._encounter, self._on_chosen = host.desk, encounter, on_chosen
        self._system = encounter.fight.system.id
        self._picks: list[Pick] = []
        self._left_out: list[str] = []  # a sentence for each name typed in vain
        self._warning = Banner()
        self.search = SearchField(_("Number and name, such as 4 guards"))
        self.shelf = Shelf(_("Characters and creatures"))
        self.shelf.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.shelf.steer_from(self.search)
        remedy = _("Try fewer letters, or make the creature in the bestiary.")
        self._nobody = EmptyState("search", _("Nobody found"), remedy)
        hint = _(
            "Enter adds the highlighted row at once. To bring several, click them or put commas between."
        )
        self._hint = EmptyState("party", _("Nobody chosen yet"), hint)
        self._basket = column(spacing=6)
        self._scroll = scrolling(column(self._basket, STRETCH))
        self._scroll.verticalScrollBar().rangeChanged.connect(self._show_last)
        found = panel(column(self.shelf, self._nobody, margins=6), "inset")
        left, right = (
            column(self.search, (found, 1)),
            column(self._warning, (self._hint, 1), (self._scroll, 1)),
        )
        self.body.addLayout(row((left, 1), (right, 1), spacing=16), 1)
        keys = keys_written_in(_("↑ ↓ choose · comma: one more name · Ctrl+I: unseen · Ctrl+D: real dice"))
        self.extras.addWidget(label(keys, "faint"))
        self.resize(px(860), min(px(600), parent.window().height() - 40))

        self.search.textChanged.connect(self._typed)
        self.shelf.moved.connect(self._show_total)
        self.shelf.clicked.connect(self._clicked)
        self.shelf.doubleClicked.connect(self._clicked)  # quick clicks count one each
        QShortcut(QKeySequence("Ctrl+I"), self, lambda: self._toggle(lambda pick: pick.hidden.click()))
        QShortcut(QKeySequence("Ctrl+D"), self, lambda: self._toggle(lambda pick: pick.real_dice.click()))
        self._list()

    def accept(self) -> None:
        with reporting(self):
            self.search.setFocus()  # so that a number half typed counts
            self._take_typed()
            arrivals = [pick.arrival() for pick in self._picks]
            if len(self._encounter.fight.combatants) + self._total() > MOST_COMBATANTS:
                raise UserError(_("A fight holds at most {most} combatants").format(most=MOST_COMBATANTS))
            if arrivals:
                candidates.remember_dice(self._desk, arrivals)
                super().accept()
                self._on_chosen(arrivals)
                if self._left_out and (parent := self.parentWidget()):
                    toast(parent, " ".join(self._left_out))

    def _typed(self, text: str) -> None:
        *names, rest = text.split(",")
        if not names:
            self._list()
            return
        for name in names:
            self.search.setText(name.strip())  # the list follows it
            with reporting(self):
                self._take_typed()
        self.search.setText(rest.lstrip())

    def _take_typed(self) -> None:
        """A name that brings nobody is reported, and does not hold up those after it."""
        name = candidates.split_count(self.search.text())[1]
        if self.shelf.key is None and name:
            why = _("Nobody is called “{name}”.") if self.shelf.isHidden() else _("“{name}” is here already.")
            self._left_out = list(dict.fromkeys((*self._left_out, why.format(name=name[:40]))))[
                -MOST_WARNINGS:
            ]
            self._warning.say("", "\n".join(self._left_out), "chance", "warning")
        self._take()

    def _list(self) -> None:
        words = candidates.split_count(self.search.text())[1]
        found = candidates.search(self._desk, self._system, words)
        present = set(self._encounter.links.values())
        items = [
            Item(
                each,
                each.name,
                "" if words else self._heading(each.family or each.source),
                partial(self._facts, each),
                each.source != "character" or each.key not in present,
            )
            for each in found
        ]
        # If the one who was meant is here already, Enter must not bring the next best instead.
        self.shelf.show_items(items, or_near=bool(words and items and items[0].enabled))
        self.shelf.setVisible(bool(items))
        self._nobody.setVisible(not items)
        self._show_total()

    def _heading(self, group: str) -> str:
        return _group_name(group) if group in _group_name else ui_of(self._system).creature_family(group)

    def _facts(self, candidate: Candidate) -> RowContent:
        if candidate.source == "party":
            names = ", ".join(member.name for member in self._members(candidate))
            return RowContent(names or _("Nobody left to add"), picture="party")
        facts = sheet_facts(bestiary.load(self._desk, candidate.key))
        if candidate.source == "creature":
            return facts
        if candidate.key in self._encounter.links.values():
            return facts._replace(detail=_("Already in this fight"), detail_tone="faint")
        if fight := candidates.busy_in(self._encounter, int(candidate.key)):
            return facts._replace(
                detail=_("Now fighting in “{fight}”").format(fight=fight), detail_tone="chance"
            )
        return facts

    def _members(self, party: Candidate) -> list[Candidate]:
        members = candidates.members(self._desk, self._system, int(party.key))
        return [member for member in members if member.key not in self._encounter.links.values()]

    def _clicked(self) -> None:
        with reporting(self):
            self._take()

    def _take(self) -> list[Pick]:
        """Moves the highlighted row among the chosen."""
        candidate = self.shelf.key
        if candidate is None:
            return []
        if candidate.source == "party":
            taken = [self._pick(member, 1, PARTY) for member in self._members(candidate)]
        else:
            taken = [self._pick(candidate, candidates.split_count(self.search.text())[0])]
        self.search.clear()
        self.shelf.clearSelection()
        self._show_total()
        return taken

    def _pick(self, candidate: Candidate, copies: int, side: str = "") -> Pick:
        arrival = candidates.arrival_of(self._encounter, candidate, copies)
        arrival = arrival._replace(side=side or arrival.side)
        for pick in self._picks:
            # Creatures that were set apart, by side or by hiding, keep a line of their own.
            alike = pick.arrival()._replace(copies=copies) == arrival
            if pick.candidate == candidate and (alike or candidate.source == "character"):
                pick.add(copies)
                return pick
        fighting = (combatant.side for combatant in self._encounter.fight.combatants.values())
        sides = dict.fromkeys((PARTY, FOES, *fighting, *(pick.arrival().side for pick in self._picks)))
        free = candidate.source == "character" and not candidates.must_be_copy(
            self._encounter, int(candidate.key)
        )
        pick = Pick(candidate, arrival, list(sides), free)
        pick.changed.connect(self._show_total)
        pick.removed.connect(self._drop)
        self._picks.append(pick)
        self._basket.addWidget(pick)
        QWidget.setTabOrder(pick.copy, self.reject_button)
        QWidget.setTabOrder(self.reject_button, self.accept_button)
        return pick

    def _drop(self) -> None:
        pick = next(pick for pick in self._picks if pick is self.sender())
        self._picks.remove(pick)
        self.search.setFocus()
        pick.hide()
        pick.deleteLater()
        self._show_total()

    def _toggle(self, switch: Callable[[Pick], None]) -> None:
        with reporting(self):
            for pick in self._take() or self._picks[-1:]:
                switch(pick)

    def _total(self) -> int:
        return sum(pick.arrival().copies for pick in self._picks)

    def _show_total(self) -> None:
        total, candidate = self._total(), self.shelf.key
        if candidate is not None and candidate.source != "party":
            total += candidates.split_count(self.search.text())[0]
        counted = total > 1 and (candidate is None or candidate.source != "party")
        self.accept_button.set_text(_("Add {count}").format(count=total) if counted else _("Add"))
        self.accept_button.setEnabled(bool(total or candidate))
        self._hint.setVisible(not self._picks)
        self._scroll.setVisible(bool(self._picks))

    def _show_last(self, _top: int, bottom: int) -> None:
        self._scroll.verticalScrollBar().setValue(bottom)

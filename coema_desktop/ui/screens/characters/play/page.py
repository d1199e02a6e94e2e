"""The page on which a character is played."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.desk import Notice
from coema_desktop.play.operation import ENCOUNTER
from coema_desktop.play.solo.playbook import MODIFIER, MOST_OFFERED, Chosen, Move, Playbook
from coema_desktop.play.solo.session import Session
from coema_desktop.rules.body import Part
from coema_desktop.rules.solo import SELF
from coema_desktop.ui.fight.between.faces import real_dice_switch
from coema_desktop.ui.fight.dice_tray import DiceTray
from coema_desktop.ui.kit.host import Command, Host, reporting
from coema_desktop.ui.kit.pager import Pager
from coema_desktop.ui.kit.popover import Popover
from coema_desktop.ui.kit.watching import Watcher
from coema_desktop.ui.screens.characters.play.rolling import Roller
from coema_desktop.ui.screens.characters.play.rolls import RecentRolls
from coema_desktop.ui.screens.characters.play.sections import LettersPass, Sections
from coema_desktop.ui.screens.characters.play.state import WIDTH, StatePanel
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Banner,
    Chip,
    ElidedLabel,
    Spin,
    button,
    card,
    column,
    row,
    scrolling,
)
from coema_desktop.ui.widgets.tab_order import controls
from coema_desktop.words.naming import dotted


class PlayPage(QWidget):
    """`tools` are its owner's buttons, for the end of the header."""

    session: Session

    def __init__(self, host: Host, tools: QWidget) -> None:
        super().__init__()
        self._host = host
        self._sessions: dict[str, tuple[Session, Chosen]] = {}
        self._chosen = Chosen()
        self._drawn: object = None
        self._name, self._summary = ElidedLabel("", "title"), ElidedLabel("", "muted")
        self._real_dice, self._banner = real_dice_switch(host), Banner()
        tip = _("Thrown weapons come back, and whatever lasts only for a fight ends. Wounds stay.")
        self._end = button(_("End fight"), partial(self._run, Session.end_fight), icon="flag", tip=tip)
        self.state, self.moves, self.rolls, tray = StatePanel(), Sections(), RecentRolls(), DiceTray()
        self._roller = Roller(tray)
        left = scrolling(self.state)
        left.setFixedWidth(px(WIDTH))
        self.rolls.setFixedWidth(px(284))
        middle = column((scrolling(column(card(self.moves, STRETCH, margins=(14, 10)))), 1), tray)
        self._pager, self._letters = Pager(middle, self._turn_page, MOST_OFFERED), LettersPass(self)
        title = row(self._name, Chip(_("Playing"), "party"), self._summary, STRETCH, spacing=10)
        header = row((title, 1), self._real_dice, self._end, tools)
        columns = row(left, (middle, 1), self.rolls, spacing=12)
        column(header, self._banner, (columns, 1), margins=(20, 14, 12, 12), on=self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

        for sections in (self.moves, self.state.moves):
            sections.chosen.connect(self._choose)
            sections.picked.connect(self._roller.play)
        self.state.body.selected.connect(self._offer_blow)
        self.rolls.answered.connect(self._roller.answer)
        self._roller.made.connect(self._made)
        self._roller.gave_up.connect(self.setFocus)
        self._real_dice.changed.connect(self._use_real_dice)
        self.moves.take_keys(self)
        Watcher(self, host.desk, self._matters, self._catch_up)

    def show_record(self, id: int, playbook: Playbook) -> None:
        uid = self._host.desk.record(id).uid
        if uid not in self._sessions or self._sessions[uid][0].id != id:
            self._sessions[uid] = Session(self._host.desk, id, playbook, self._host.dice), Chosen()
        self.session, self._chosen = self._sessions[uid]
        self._roller.session = self.session
        self._use_real_dice(self._real_dice.isChecked())
        self._run(Session.refresh)

    def commands(self) -> list[Command]:
        return [
            Command(
                each.offered.text,
                partial(self._roller.play, each.offered),
                "dice",
                each.offered.key,
                each.option.refusal,
                _("Playing"),
            )
            for each in (*self.moves.buttons, *self.state.moves.buttons)
        ]

    def undo(self) -> None:
        self._run(Session.undo)

    def redo(self) -> None:
        self._run(Session.redo)

    def showEvent(self, event: QShowEvent) -> None:
        # After whatever shows a screen has placed the focus, or the keys would not roll.
        QTimer.singleShot(0, self, self._take_focus)

    def _take_focus(self) -> None:
        if self.isVisible() and not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.setFocus()

    def _run(self, act: Callable[[Session], None]) -> None:
        self._roller.cancel()
        with reporting(self):
            act(self.session)
        self._redraw()
        self.rolls.ask(*self._roller.question())
        self.setFocus()

    def _matters(self, notice: Notice) -> bool:
        return bool(self._sessions) and (self.session.id in notice.records or notice.concerns(ENCOUNTER))

    def _catch_up(self) -> None:
        with reporting(self):
            self.session.refresh()
        if self._shown() != self._drawn:  # its own moves are drawn already
            self._redraw()
        if not self.session.latest:
            self.rolls.ask("")

    def _shown(self) -> object:
        return self.session.fight, self.session.fight_name, self.session.rolls, self.session.latest

    def _redraw(self) -> None:
        self._drawn = self._shown()
        session, fight = self.session, self.session.fight
        counted = _("Round {number}").format(number=fight.round) if fight.round else ""
        self._name.setText(fight[SELF].name)
        self._summary.setText(dotted(counted, session.playbook.summary(fight[SELF])))
        told = _(
            "Fighting in “{fight}”. Its conditions count here, and wounds reach it; turns are played there."
        )
        self._banner.say(
            "", told.format(fight=session.fight_name) if session.fight_name else "", "party", "swords"
        )
        self._end.setVisible(not session.fight_name)
        self.state.show_state(session)
        self.rolls.show_rolls(session.rolls, self._roller.follow_ups())
        self._show_moves()

    def _show_moves(self) -> None:
        fight, playbook, chosen = self.session.fight, self.session.playbook, self._chosen
        chosen.longest = 0
        self.moves.show_sections(fight, playbook.sections(fight, chosen))
        self.state.moves.show_sections(fight, playbook.upkeep(fight, chosen))
        self._pager.turn_to(chosen.page * MOST_OFFERED)
        self._pager.places(chosen.longest)
        for number in self._pager.bar.findChildren(Spin) if self._pager.bar else ():
            number.installEventFilter(self._letters)
        for first, second in pairwise(controls(self)):
            QWidget.setTabOrder(first, second)

    def _turn_page(self) -> None:
        self._chosen.page = self._pager.places(self._chosen.longest).start // MOST_OFFERED
        self._show_moves()

    def _use_real_dice(self, on: bool) -> None:
        self.session.real_dice = on
        self._roller.cancel()
        self.setFocus()

    def _choose(self, key: str, value: Any) -> None:
        self._chosen[key] = value
        self._show_moves()

    def _made(self) -> None:
        self._chosen.pop(MODIFIER, None)
        self.setFocus()
        self._redraw()
        question, answer, words = self._roller.question()
        self.rolls.ask(question, answer, words)
        if question and not answer:
            self.rolls.answer.setFocus()

    def _offer_blow(self, part: Part) -> None:
        body, fight, sections = self.state.body, self.session.fight, Sections()
        body.set_selection(None)
        sections.setFixedWidth(px(320))

        def redraw() -> None:
            sections.show_sections(fight, self.session.playbook.blow_on(fight, part, self._chosen))

        def choose(key: str, value: Any) -> None:
            self._choose(key, value)
            redraw()

        def pick(move: Move) -> None:
            popover.finish(keep=False)
            self._roller.play(move)

        redraw()
        self._show_moves()
        sections.setFixedHeight(sections.heightForWidth(sections.width()))
        spot = QRect(body.point_of(part), QSize(1, 1))
        popover = Popover(body, _("Take a blow"), column(sections, margins=12), spot)
        sections.chosen.connect(choose)
        sections.picked.connect(pick)
        sections.take_keys(popover)
        popover.open()
        if isinstance(points := sections.views[0].controls[0], Spin):
            # Only Enter deals the damage: a click elsewhere must not.
            points.lineEdit().returnPressed.connect(lambda: sections.press(sections.buttons[0]))
            points.setFocus()
            points.selectAll()

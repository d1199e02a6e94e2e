"""Makes a session's moves, asking for real dice one by one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from coema_desktop.i18n import _
from coema_desktop.play.rolling import NeedsDie
from coema_desktop.play.solo import luck
from coema_desktop.play.solo.playbook import Move
from coema_desktop.play.solo.session import Attempt, Latest, Session
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.rules.solo import SELF, foes_roll
from coema_desktop.ui.fight.dice_tray import DiceTray
from coema_desktop.ui.kit.host import Command, reporting
from coema_desktop.words.naming import dotted
from coema_desktop.words.speaker import Speaker


class Roller(QObject):
    made = Signal()
    gave_up = Signal()

    session: Session

    def __init__(self, tray: DiceTray) -> None:
        super().__init__(tray)
        self._tray = tray
        self._then: Callable[[int], None] = lambda _face: None
        self._back: Callable[[], None] = self.cancel
        tray.answered.connect(lambda face: self._then(face))
        tray.taken_back.connect(lambda: self._back())
        tray.cancelled.connect(self.cancel)
        tray.hide()

    def play(self, move: Move) -> None:
        self._try(self.session.play, Attempt(move), self.cancel)

    def cancel(self) -> None:
        if not self._tray.isHidden():
            self._tray.hide()
            self.gave_up.emit()

    def question(self) -> tuple[str, str, bool]:
        """What the latest move leaves open, the answer so far, and whether that is in words."""
        if latest := self.session.latest:
            move, total = latest.attempt.move, latest.attempt.total
            typed = getattr(move.action, move.blank.key) if move.blank else ""
            if move.blank and (typed or latest.played.result.outcome == move.blank.outcome):
                return move.blank.caption, typed, True
            if move.opposition and foes_roll(latest.end, latest.played):
                return _("Their total, then Enter"), "" if total is None else str(total), False
        return "", "", False

    def answer(self, text: str) -> None:
        if latest := self.session.latest:
            attempt, move = latest.attempt, latest.attempt.move
            if move.blank:
                action = replace(move.action, **{move.blank.key: text})  # type: ignore[arg-type]
                self._amend(replace(attempt, move=replace(move, action=action)))
            else:
                self._amend(replace(attempt, total=int(text)))

    def follow_ups(self) -> list[Command]:
        latest, playbook = self.session.latest, self.session.playbook
        if not latest:
            return []
        attempt = latest.attempt
        others = playbook.follow_ups(latest.end, attempt.move, latest.played)
        commands = [Command(text, partial(self._amend, replace(attempt, move=move))) for text, move in others]
        return commands if attempt.move.after else [*self._luck(latest), *commands]

    def _luck(self, latest: Latest) -> list[Command]:
        if granted := luck.granted(latest):
            return [Command(_("The master says that luck answers"), partial(self._amend, granted), "clover")]
        attempt, dice, commands = latest.attempt, luck.lucky_dice(latest), []
        for ask in dice:
            name = Speaker(latest.end).purpose(ask.purpose) if len(dice) > 1 else ""
            if attempt.faces[ask].reroll is None:
                commands.append(
                    Command(dotted(name, _("Reroll")), partial(self._reroll, attempt, ask), "clover")
                )
            commands.append(
                Command(f"{name} +2".strip(), partial(self._amend, luck.boosted(attempt, ask)), "clover")
            )
        return commands

    def _reroll(self, attempt: Attempt, ask: Ask) -> None:
        def then(face: int) -> None:
            self._amend(luck.rerolled(attempt, ask, face))

        if self.session.real_dice:
            self._ask(ask, then, self.cancel)
        else:
            then(self.session.dice.roll(ask.sides, ask.roller, ask.purpose))

    def _amend(self, attempt: Attempt) -> None:
        self._try(self.session.amend, replace(attempt, faces=dict(attempt.faces)), self.cancel)

    def _try(self, make: Callable[[Attempt], None], attempt: Attempt, back: Callable[[], None]) -> None:
        with reporting(self._tray):
            try:
                make(attempt)
            except NeedsDie as needed:
                ask, again = needed.ask, partial(self._try, make, attempt, back)

                def then(face: int) -> None:
                    self._try(make, replace(attempt, faces=attempt.faces | {ask: Die(face)}), again)

                self._ask(ask, then, back)
                return
        self._tray.hide()
        self.made.emit()

    def _ask(self, ask: Ask, then: Callable[[int], None], back: Callable[[], None]) -> None:
        fight = self.session.fight
        self._then, self._back = then, back
        self._tray.ask(fight.name_of(SELF), Speaker(fight).purpose(ask.purpose.partition("@")[0]), ask.sides)
        self._tray.show()
        self._tray.setFocus()

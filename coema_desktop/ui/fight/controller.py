"""The open fight as the screen's parts share it: who acts on whom, and the action waiting for a real die."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QWidget

from coema_desktop.play.choices import likely_actor
from coema_desktop.play.custody import Links
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.rolling import Faces, NeedsDie
from coema_desktop.rules.action import Action
from coema_desktop.rules.cup import Ask, Die, Throw
from coema_desktop.rules.fight import AnyFight, Combatant
from coema_desktop.rules.master import Join
from coema_desktop.rules.proposals import REMEMBERED, Habits, Proposal, likely_target, propose
from coema_desktop.rules.referee import Played
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.words.speaker import Speaker

SHOW_ODDS = "show_odds"


class HalfRolled(NamedTuple):
    """Actions that wait for a real die, with the faces that have fallen so far."""

    actions: tuple[Action, ...]
    faces: Faces
    ends_choice: bool


@dataclass
class _Question:
    ask: Ask
    answer: Callable[[int], None]
    back: "_Question | None" = None
    half_rolled: HalfRolled | None = None


class FightController(QObject):
    changed = Signal()  # the fight, or who acts on whom
    chose = Signal()  # something on the stage
    asked = Signal()  # `question` has changed
    performed = Signal(list)  # the actions just played, which undo and redo never are

    def __init__(self, host: Host, encounter: Encounter, widget: QWidget) -> None:
        super().__init__(widget)
        self.host = host
        self.encounter = encounter
        self.widget = widget
        self.luck_revealed = False
        self.odds_shown: bool = host.desk.setting(SHOW_ODDS, True)
        self.may_target_self = False
        self.joins_steps = False  # while true, whatever is done joins the undo step before it
        self._question: _Question | None = None
        self._actor = self._target = ""
        self._chosen_in: AnyFight | None = None
        self._paired: tuple[AnyFight, str, tuple[Any, Any]] | None = None
        self._habits: tuple[AnyFight, Habits] | None = None
        self._proposed: tuple[AnyFight, tuple[str, str], Proposal] | None = None
        self._arriving: dict[str, str] = {}
        self._turn = self._turn_key()
        self.moment = self.fight  # the fight that the choices are for, which typing notes leaves as it is
        self._seen = self.fight
        self._after: Callable[[], None] | None = None
        encounter.listeners.append(self._fight_changed)

    @property
    def fight(self) -> AnyFight:
        return self.encounter.fight

    @property
    def actor(self) -> Any:
        return self._pair()[0]

    @property
    def target(self) -> Any:
        chosen = self.fight.combatants.get(self._target)
        return chosen if chosen and (chosen is not self.actor or self.may_target_self) else self._pair()[1]

    def _pair(self) -> tuple[Any, Any]:
        """The actor and its likely target, which every part of a redraw asks for."""
        fight = self.fight
        if self._paired is None or self._paired[0] is not fight or self._paired[1] != self._actor:
            actor = fight.combatants.get(self._actor) or likely_actor(fight)
            self._paired = fight, self._actor, (actor, actor and (likely_target(fight, actor) or actor))
        return self._paired[2]

    @property
    def habits(self) -> Habits:
        if self._habits is None or self._habits[0] is not self.fight:
            self._habits = self.fight, Habits(self.encounter.log(REMEMBERED))
        return self._habits[1]

    @property
    def proposal(self) -> Proposal:
        fight, pair = self.fight, (self.actor.id, self.target.id)
        if self._proposed is None or self._proposed[0] is not fight or self._proposed[1] != pair:
            self._proposed = fight, pair, propose(fight, self.actor, self.target, self.habits)
        return self._proposed[2]

    @property
    def actor_is_chosen(self) -> bool:
        """Whether the master has given somebody the floor, whatever the order says."""
        return self._actor in self.fight.combatants

    @property
    def picked(self) -> tuple[str, str]:
        """The ids of the actor and the target, each empty unless the master chose it."""
        return self._actor, self._target

    @property
    def has_chosen(self) -> bool:
        """Whether the master has picked somebody or a way to act, since the last action."""
        return self._chosen_in is self.moment

    def note_choice(self) -> None:
        self._chosen_in = self.moment
        self.chose.emit()

    @property
    def question(self) -> Ask | None:
        return self._question.ask if self._question else None

    @property
    def half_rolled(self) -> HalfRolled | None:
        return self._question.half_rolled if self._question else None

    @property
    def last(self) -> Played | None:
        return self.encounter.last

    def choose(self, actor: str | None = None, target: str | None = None) -> None:
        """An empty id goes back to the likely choice."""
        if actor is not None:
            current: Combatant[Any] | None = self.fight.current
            self._actor, self._target = "" if current and current.id == actor else actor, ""
        if target is not None:
            self._target = target
        self._chosen_in = None if actor == "" else self.moment
        self.cancel()
        self.changed.emit()

    def reveal_luck(self, revealed: bool) -> None:
        self.luck_revealed = revealed
        self.changed.emit()

    def show_odds(self, shown: bool) -> None:
        with reporting(self.widget):
            self.host.desk.set_setting(SHOW_ODDS, shown)
        self.odds_shown = shown
        self.changed.emit()

    def undo(self) -> None:
        with reporting(self.widget):
            self.encounter.undo()

    def reopen(self) -> None:
        with reporting(self.widget):
            self.encounter.reopen()

    def redo(self) -> None:
        with reporting(self.widget):
            self.encounter.redo()

    def name_of(self, id: str) -> str:
        """Also of a newcomer who has to roll before being in the fight."""
        return self._arriving.get(id) or self.fight.name_of(id)

    def follow_sheet(self, id: str, show: Callable[[Sheet], None], dialog: QDialog) -> None:
        """Shows it again after each change, until the dialog closes."""

        def redraw() -> None:
            if id in self.fight.combatants:
                show(self.fight[id].present_sheet())

        self.changed.connect(redraw)
        dialog.finished.connect(lambda: self.changed.disconnect(redraw))

    def say(self, refusal: Forbidden | None) -> str:
        return Speaker(self.fight).refusal(refusal)

    def refusal(self, action: Action) -> str:
        return self.say(action.refusal(self.fight))

    def do(
        self,
        action: Action,
        *,
        faces: Faces | None = None,
        links: Links | None = None,
        ends_choice: bool = False,
        joined: bool = False,
    ) -> None:
        """Asks for any real dice first. `ends_choice` then returns to the likely actor and target.

        If `joined`, it becomes part of the undo step before it.
        """
        self.do_all([action], faces=faces, links=links, ends_choice=ends_choice, joined=joined)

    def do_all(
        self,
        actions: Sequence[Action],
        *,
        faces: Faces | None = None,
        links: Links | None = None,
        ends_choice: bool = False,
        joined: bool = False,
    ) -> None:
        """Like `do`, for all or none of several actions, as one undo step."""

        def perform(faces: Faces) -> list[Played]:
            self._after = self._forget_choice if ends_choice else None
            try:
                return self.encounter.perform_all(actions, faces, links, joined or self.joins_steps)
            finally:
                self._after = None

        joins = (action for action in actions if isinstance(action, Join))
        self._arriving = {entrant.id: entrant.sheet.name for join in joins for entrant in join.entrants}
        resumable = None if links or joined else HalfRolled(tuple(actions), {}, ends_choice)
        self._play(perform, faces or {}, resumable)

    def resume(self, half_rolled: HalfRolled) -> None:
        """The real faces are answered one by one, so that each can still be taken back."""
        actions, faces, ends_choice = half_rolled
        typed = {c.id for c in self.fight.combatants.values() if c.real_dice}
        rolled = {ask: die for ask, die in faces.items() if ask.roller not in typed}
        self.do_all(actions, faces=rolled, ends_choice=ends_choice)
        while (ask := self.question) and ask in faces:
            self.answer(faces[ask].roll)

    def amend(self, action: Action | None = None, faces: Faces | None = None) -> None:
        self._play(lambda faces: [self.encounter.amend(faces, action)], faces or {})

    def boost(self, throw: Throw) -> None:
        self.amend(faces={throw.ask: throw.die._replace(luck=throw.die.luck + 1)})

    def reroll(self, throw: Throw) -> None:
        def take(face: int) -> None:
            self.amend(faces={throw.ask: throw.die._replace(reroll=face)})

        ask = throw.ask
        if self.fight[ask.roller].real_dice:
            self._ask(_Question(ask, take))
        else:
            take(self.host.dice.roll(ask.sides, ask.roller, ask.purpose))

    def answer(self, face: int) -> None:
        if self._question:
            self._question.answer(face)

    def take_back_face(self) -> None:
        self._ask(self._question and self._question.back)

    def cancel(self) -> None:
        self._ask(None)

    def _play(
        self,
        play: Callable[[Faces], list[Played]],
        faces: Faces,
        resumable: HalfRolled | None = None,
        back: _Question | None = None,
    ) -> None:
        question, done = None, []
        with reporting(self.widget):
            try:
                done = play(faces)
            except NeedsDie as need:
                ask = need.ask
                question = _Question(
                    ask,
                    lambda face: self._play(play, faces | {ask: Die(face)}, resumable, question),
                    back,
                    resumable and resumable._replace(faces=faces),
                )
        self._ask(question)
        if done:
            self.performed.emit(done)

    def _ask(self, question: _Question | None) -> None:
        if question is not self._question:
            self._question = question
            self.asked.emit()

    def _turn_key(self) -> object:
        return self.fight.round, self.fight.acted

    def _forget_choice(self) -> None:
        self._actor = self._target = ""

    def _fight_changed(self) -> None:
        if self.fight is not self._seen and self.fight.notes == self._seen.notes:
            self.moment = self.fight
        self._seen = self.fight
        if self._after:
            self._after()
        if self._turn != self._turn_key():
            self._turn = self._turn_key()
            self._forget_choice()
        self.cancel()
        self.changed.emit()

"""A check by several characters outside a fight. It changes no sheet, and may write a line in the diary."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from coema_desktop.i18n import _
from coema_desktop.play.adventures import diary
from coema_desktop.play.adventures.check_line import CheckLine
from coema_desktop.play.desk import Desk
from coema_desktop.play.interlude import company_of
from coema_desktop.play.rolling import Faces, play_at_table
from coema_desktop.rules.action import Action
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.odds import odds_of
from coema_desktop.rules.referee import Played
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.game import words_of
from coema_desktop.words.speaker import Speaker, refusing

OPPONENT = "opponent"


class Challenge(NamedTuple):
    """What the master asks of everybody. A subject is written like a term's source."""

    subject: str
    difficulty: int
    modifier: int = 0
    second: str = ""  # the other characteristic, where a roll takes two
    opponent: Sheet | None = None  # whose roll takes the difficulty's place
    against: str = ""
    secret: bool = False

    def set_before(self, company: AnyFight) -> AnyFight:
        company = company.clone()
        if self.opponent:
            company.combatants[OPPONENT] = company.system.combatant.of(self.opponent, OPPONENT)
        return company


class Checks(ABC):
    """How one game rolls a check."""

    usual_difficulty: ClassVar[int]
    opposes: ClassVar[bool] = False

    @abstractmethod
    def subjects(self, sheets: Sequence[Any]) -> Mapping[str, str]:
        """What any of them can roll, with its name."""

    def seconds(self, sheets: Sequence[Any], subject: str) -> Mapping[str, str]:
        """The choices for `Challenge.second`, if this subject needs one."""
        return {}

    def difficulties(self) -> Mapping[int, str]:
        """The usual ones, if they have names."""
        return {}

    @abstractmethod
    def action(self, company: AnyFight, id: str, challenge: Challenge) -> Action: ...

    @abstractmethod
    def prospect(self, speaker: Speaker, plan: Any, challenge: Challenge) -> str:
        """The roll in words. `plan` is what the action prepares."""

    def chance(self, company: AnyFight, action: Any) -> Fraction:
        return odds_of(company, action).success


class Attempt:
    """One character's try."""

    def __init__(
        self, desk: Desk, id: int, company: AnyFight, action: Action, dice: Dice, report: "Report"
    ) -> None:
        self._desk, self._id, self._action, self._dice, self._report = desk, id, action, dice, report
        self.company = company
        self.played: Played | None = None

    def play(self, faces: Faces) -> None:
        """Raises `NeedsDie`, with nothing changed, until `faces` has every real die."""
        with refusing(self.company):
            self.played = play_at_table(self.company.clone(), self._action, faces, self._dice)
        line, title, opponent = self._report
        told = line.after(self.played, self.company, title, opponent)
        with self._desk.operation(_("Check"), line) as operation:
            diary.note(operation, [self._id], told)


class Report(NamedTuple):
    line: CheckLine
    title: str
    opponent: str = ""


def attempts(
    desk: Desk, ids: Sequence[int], checks: Checks, challenge: Challenge, dice: Dice, real_dice: bool
) -> dict[int, Attempt]:
    """They share one line of the diary, and one step of undo."""
    company = challenge.set_before(company_of(desk, ids))
    for figure in company.combatants.values():
        figure.real_dice = real_dice
    names = checks.subjects([each.sheet for each in company.combatants.values()])
    goal = names.get(challenge.against, "") if challenge.opponent else challenge.difficulty
    title = names.get(challenge.subject, "")
    if goal:
        title = _("{roll}, against {goal}").format(roll=title, goal=goal)
    report = Report(CheckLine(), title, challenge.opponent.name if challenge.opponent else "")
    return {
        id: Attempt(desk, id, company, checks.action(company, str(id), challenge), dice, report) for id in ids
    }


def subjects_in(game: str, skills: Sequence[str]) -> dict[str, str]:
    """What anybody can roll, and then the skills. Names that differ only in their letter case are one."""
    distinct = {name.casefold(): name for name in reversed(skills)}
    named = {f"named:{name}": name for _folded, name in sorted(distinct.items())}
    return dict(words_of(game).check_subjects()) | named

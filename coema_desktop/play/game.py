"""What a game gives to a library. Its `play/<id>/game.py` has a `GAME` of this kind."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import AdventureFile, Line
from coema_desktop.formats.codec import Json
from coema_desktop.formats.place import Place
from coema_desktop.games import GAMES, load
from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import Operation
from coema_desktop.play.record_type import RecordType
from coema_desktop.rules.action import Action
from coema_desktop.rules.body import Material, Part, PartState, Shape
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.passing_time import DAY, PassingTime
from coema_desktop.rules.referee import Played
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record
from coema_desktop.words.common import outcome_name

if TYPE_CHECKING:
    from coema_desktop.play.parties import Party
    from coema_desktop.play.solo.playbook import Playbook


class Cast(Protocol):
    """A sample fight."""

    def title(self) -> str: ...

    def heroes(self) -> Mapping[str, Sheet]: ...

    def foes(self) -> Mapping[str, Sheet]: ...


class Standing(Protocol):
    """What a group thinks of a character."""

    @property
    def among(self) -> str: ...

    @property
    def score(self) -> int: ...

    @property
    def reason(self) -> str: ...


class Creature(NamedTuple):
    family: str
    sheet: Any


@dataclass(frozen=True)
class Looks:
    """What anybody can see of a combatant. `numbers` is shown only for the party."""

    state: str = ""
    numbers: str = ""
    shape: Shape = "humanoid"
    parts: dict[Part, tuple[PartState, Material | None]] = field(default_factory=dict)
    signs: tuple[str, ...] = ()  # conditions that show


@dataclass
class Shared:
    """What came of importing house rules."""

    taken: list[str] = field(default_factory=list)  # the names of what was added or replaced
    kept: list[str] = field(default_factory=list)  # of what differs here, and was left as it is
    records: list[Record] = field(default_factory=list)  # those written
    warnings: list[str] = field(default_factory=list)


class Taken(NamedTuple):
    """What came of importing a game's own files, in words."""

    told: list[str]
    warnings: list[str]
    errors: list[str]


class GamePlay:
    """All of it is optional."""

    @property
    def has_playbook(self) -> bool:
        """It is known without loading the game's actions, which showing a sheet must not wait for."""
        return type(self).playbook is not GamePlay.playbook

    def playbook(self, desk: Desk) -> "Playbook | None":
        """What its characters can do in play from the sheet."""
        return None

    def samples(self) -> Cast | None:
        return None

    def record_types(self) -> tuple[RecordType, ...]:
        """Those that only this game keeps in a library."""
        return ()

    def takes_file(self, path: Path) -> bool:
        """Whether this file or folder is of a kind that only this game imports."""
        return False

    def import_files(self, desk: Desk, paths: Sequence[Path], update: bool, leave_out: bool) -> Taken:
        """Those that it takes. With `leave_out`, a file's faulty parts do not stop the rest of it."""
        return Taken([], [], [])

    def for_forecast(self, fight: AnyFight, desk: Desk | None) -> AnyFight:
        """The fight, or a copy that also has what its forecast needs from the library."""
        return fight

    def forecast_obstacle(self, fight: Any) -> str:
        """What that copy still lacks."""
        return ""

    def creatures(self) -> Mapping[str, Creature]:
        """Its own bestiary, by id, in the present language."""
        return {}

    def search_words(self, creature: Any) -> str:
        """What one of its own creatures is found by, besides its name."""
        return ""

    def new_creature(self, name: str) -> Sheet:
        raise UserError(_("This rule set has no bestiary"))

    def with_house_rules(self, desk: Desk, sheet: Any) -> Sheet:
        """One of its own creatures, with the master's definitions of whatever it uses."""
        unchanged: Sheet = sheet
        return unchanged

    def import_house(self, operation: Operation, document: Json, place: Place, update: bool) -> Shared:
        raise place.error(_("This rule set has no house rules"))

    def export_house(self, desk: Desk, creatures: Collection[str]) -> Json | None:
        """The master's house rules, with the creatures of these uids, to travel with an adventure."""
        return None

    def diary_of_edit(self, before: Any, after: Any) -> list[Line]:
        """What an adventure's diary says of an edit to a sheet."""
        return []

    def diary_of_action(self, played: Played, fight: AnyFight) -> list[Line]:
        """What it says of the action that ended a fight, besides the outcome."""
        return []

    def diary_of_check(self, played: Played, fight: AnyFight) -> list[Line]:
        """What it says of a check that one of the party made in a fight, footwork aside."""
        if played.result.subject:
            return []
        text = _("{name} makes a check").format(name=fight.name_of(played.action.actor_id))
        secret = played.action.secret or played.action.actor_id in played.hidden
        return [Line(text, outcome_name(played.result.outcome), "check", secret=secret)]

    def reputation(self, sheet: Any) -> Sequence[Standing]:
        return ()

    def sample_adventure(self, desk: Desk) -> AdventureFile | None:
        """In the present language. Its pictures are put into the library."""
        return None

    def party_after(self, party: "Party", action: Action) -> "Party":
        """Its clock and its adventure, after an action between fights."""
        if not isinstance(action, PassingTime):
            return party
        days, minutes = divmod(party.minutes + action.minutes, DAY)
        return replace(party, day=party.day + days + action.nights, minutes=0 if action.nights else minutes)

    def with_edits_noted(self, ours: Any, merged: Any, written: Any, edited: Any) -> Sheet:
        """A merged sheet, with what was changed by hand in the file in its history, if it has one."""
        unchanged: Sheet = merged
        return unchanged

    def looks(self, combatant: Any) -> Looks:
        return Looks("" if combatant.able else _("Out of the fight"))


def play_of(game: str) -> GamePlay:
    found: GamePlay = load(game, "play")
    return found


def share_out(paths: Iterable[Path]) -> tuple[list[Path], dict[str, list[Path]]]:
    """The files for the ordinary import, and by game those that it takes itself."""
    ordinary, shares = [], dict[str, list[Path]]()
    for path in paths:
        if game := next((game for game in GAMES if play_of(game).takes_file(path)), None):
            shares.setdefault(game, []).append(path)
        else:
            ordinary.append(path)
    return ordinary, shares

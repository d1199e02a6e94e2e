"""What the master has chosen for the players' screen. Any screen reaches it as `host.tv`."""

import contextlib
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any, Literal, get_args

from PySide6.QtCore import QObject, Signal

from coema_desktop.errors import UserError

if TYPE_CHECKING:
    from coema_desktop.play.desk import Desk
    from coema_desktop.play.encounter import Encounter

SETTING = "window.tv"

Kind = Literal["off", "curtain", "fight", "party", "text", "picture"]


@dataclass(frozen=True)
class Showing:
    kind: Kind = "off"
    record: int = 0  # the fight's; for the party, a party's or that of a fight which it is in
    title: str = ""
    text: str = ""
    picture: str = ""  # its content id

    @classmethod
    def read(cls, stored: Any) -> "Showing":
        """Whatever makes no sense leaves the screen off."""
        blank = asdict(cls())
        sound = isinstance(stored, dict) and all(type(stored.get(key)) is type(blank[key]) for key in blank)
        if not sound or stored["kind"] not in get_args(Kind):
            return cls()
        return cls(**{key: stored[key] for key in blank})


CURTAIN = Showing("curtain")


class Tv(QObject):
    """It changes only when the master says, or when a fight starts."""

    changed = Signal()  # the choice
    outdated = Signal()  # the fight on show has moved on

    def __init__(self, desk: "Desk", parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self.showing = Showing()
        self.paused = False  # nothing new reaches the players
        self.open_fight: Encounter | None = None
        self._behind_curtain = CURTAIN
        self._prepared = False

    @property
    def is_on(self) -> bool:
        return self.showing.kind != "off"

    def show(self, showing: Showing) -> None:
        """Opens the players' screen if it is shut."""
        if showing == CURTAIN and self.is_on and self.showing != CURTAIN:
            self._behind_curtain = self.showing
        self.showing, self.paused = showing, False
        self._announce()

    def toggle_curtain(self) -> None:
        self.show(self._behind_curtain if self.showing == CURTAIN else CURTAIN)

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self._announce()

    def turn_off(self) -> None:
        self._behind_curtain = CURTAIN
        self.show(Showing())

    def restore(self, stored: dict[str, Any]) -> None:
        self.showing = Showing.read(stored.get("showing"))
        self.paused = self.is_on and stored.get("held") is True
        behind = Showing.read(stored.get("behind_curtain"))
        self._behind_curtain = CURTAIN if behind.kind == "off" else behind
        self._announce()

    def follow(self, encounter: "Encounter") -> Callable[[], None]:
        """Watches the encounter that the master has open, until the returned function is called."""

        def stop() -> None:
            encounter.listeners.remove(self._fight_changed)
            if self.open_fight is encounter:
                self.open_fight = None

        self.open_fight, self._prepared = encounter, encounter.phase == "prepared"
        encounter.listeners.append(self._fight_changed)
        return stop

    def _fight_changed(self) -> None:
        if not (encounter := self.open_fight):
            return
        starts = self._prepared and encounter.phase == "running"
        self._prepared = encounter.phase == "prepared"
        if starts and self.is_on and not self.paused:
            self.show(Showing("fight", encounter.id))
        elif self.showing.record == encounter.id:
            self.outdated.emit()

    def _announce(self) -> None:
        state = {
            "showing": asdict(self.showing),
            "behind_curtain": asdict(self._behind_curtain),
            "held": self.paused,
        }
        with contextlib.suppress(UserError):  # a full disk is reported when real work is saved
            self.desk.set_setting(SETTING, state if self.is_on else None)
        self.changed.emit()

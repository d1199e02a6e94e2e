"""What a screen may ask of the window, and what the window asks of a screen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Protocol

from PySide6.QtWidgets import QAbstractButton, QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.dice import Dice
from coema_desktop.ui.widgets import Toast, toast

if TYPE_CHECKING:  # the window is on screen before the library's code is loaded
    from coema_desktop.play.desk import Desk
    from coema_desktop.ui.kit.tv import Tv

# The screen that lists each type of record.
SCREEN_OF = {
    "character": "characters",
    "encounter": "encounters",
    "party": "parties",
    "adventure": "adventures",
    "creature": "bestiary",
}
_UNDO_OFFER = "undo_offer"


@dataclass(frozen=True)
class Command:
    """Something to do, for a menu, a button or the palette."""

    text: str
    run: Callable[[], object]
    icon: str = ""
    keys: str = ""
    refusal: str = ""  # why it cannot be done now
    group: str = ""
    in_play: bool = False  # the play page has buttons of its own for it


class Host(Protocol):
    desk: "Desk"
    dice: Dice

    @property
    def tv(self) -> "Tv":
        """What the players' screen shows."""

    def go(self, screen: str, id: int | None = None) -> "Screen":
        """Shows a screen, perhaps on one of the library's records."""

    def game_in_use(self) -> str:
        """That of the record in view, or of the last one that was."""

    def open_palette(self) -> None: ...

    def open_roller(self, expression: str = "") -> None: ...

    def open_menu(self) -> None:
        """The application's menu, for an immersive screen, which hides the rail that holds it."""

    def ask_import(self) -> None:
        """Asks for files, and imports them into the library."""

    def export_record(self, id: int, for_player: bool = False) -> None:
        """Asks where to save a record. The player's copy leaves out the master's secrets."""

    def offer_repair(self, id: int) -> None:
        """Offers to restore a damaged record from a backup."""


class Screen(QWidget):
    immersive: ClassVar[bool] = False  # it takes the whole window, without the rail

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host

    @property
    def record(self) -> int | None:
        """The record in view, which is where the application reopens."""
        return None

    def hasHeightForWidth(self) -> bool:
        return False  # or the window would scroll to give it the height that it merely prefers

    def enter(self, id: int | None) -> None:
        """It is about to be shown."""

    def reveal(self, key: str) -> None:
        """Shows something of its own that is no record, such as a scene."""

    def leave(self) -> None:
        """It is about to be hidden or closed: whatever is half typed is saved now."""

    def commands(self) -> list[Command]:
        """What the palette offers here. The screen binds their keys itself."""
        return []

    def commands_for(self, words: list[str]) -> list[Command]:
        """Further ones that these typed words may mean, where there are too many to list them all."""
        return []

    def key_hints(self) -> list[tuple[str, str]]:
        """For the page of shortcuts: what the keys that belong to no command do."""
        return []

    def undo_label(self) -> str:
        """What Undo would take back, or nothing if it cannot."""
        return self.host.desk.undo_label

    def redo_label(self) -> str:
        return self.host.desk.redo_label

    def undo(self) -> None:
        self.host.desk.undo()

    def redo(self) -> None:
        self.host.desk.redo()


@contextmanager
def reporting(widget: QWidget) -> Iterator[None]:
    """Shows a refusal calmly over the widget's window, and skips the rest of the block."""
    try:
        yield
    except UserError as error:
        toast(widget, str(error))


def perform(widget: QWidget, command: Command) -> None:
    """Runs it, or says over the widget's window why it cannot be run."""
    with reporting(widget):
        if command.refusal:
            raise UserError(command.refusal)
        command.run()


def offer_undo(widget: QWidget, text: str, undo: Callable[[], None]) -> Toast:
    def take_back() -> None:
        with reporting(widget):
            undo()

    notice = toast(widget, text, _("Undo"), take_back)
    notice.setObjectName(_UNDO_OFFER)
    return notice


def offered_undo(window: QWidget) -> QAbstractButton | None:
    """The button of the offer that is in view, if one is."""
    shown = (each for each in window.findChildren(Toast, _UNDO_OFFER) if each.isVisible())
    return next((each.findChild(QAbstractButton) for each in shown), None)


def offer_step(widget: QWidget, text: str, desk: "Desk", undo: Callable[[], None] | None = None) -> None:
    """Tells of the operation just done. It goes away with the next, since Undo would then take that back."""
    if not (undo or desk.just_did):
        toast(widget, text)
        return
    notice = offer_undo(widget, text, undo or desk.undo)
    stop = desk.listen(lambda _notice: notice.dismiss())
    notice.destroyed.connect(lambda: stop())

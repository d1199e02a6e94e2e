"""What a game adds to the overview of a party."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _, ngettext
from coema_desktop.play import characters
from coema_desktop.play.adventures import course
from coema_desktop.play.parties import Party
from coema_desktop.ui.kit.host import Command, Host, offer_step
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.widgets import STRETCH, ElidedLabel, Panel, column, icon_button, row
from coema_desktop.words.naming import dotted


def members_text(count: int) -> str:
    return ngettext("{count} member", "{count} members", count).format(count=count)


class MemberCard(Panel):
    """One member's name and menu. A subclass lays them out with whatever else it shows."""

    opened = Signal()
    more_pressed = Signal()
    menu_requested = Signal(QPoint)  # where, on the display

    def __init__(self) -> None:
        super().__init__("card")
        self.name, self.about = ElidedLabel("", "section"), ElidedLabel("", "faint")
        self.more = icon_button("more", _("More"), self.more_pressed.emit)

    def show_member(self, member: Any, fighting: bool, secrets_shown: bool) -> None:
        """`member` is what `PartyView.load_member` gave."""
        raise NotImplementedError

    def show_name(self, name: str) -> None:
        self.setAccessibleName(name)
        self.more.setAccessibleName(_("Commands for {name}").format(name=name))
        self.name.setText(name)

    def set_tall(self, tall: bool) -> None:
        """Cards are tall while the party fits in one row."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.opened.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_requested.emit(event.globalPos())


class PartyView(ABC):
    """The dialogs that its commands open belong to `parent`."""

    def __init__(self, host: Host, parent: QWidget) -> None:
        self.host, self.parent = host, parent

    def commands(self, members: Sequence[int], party: int | None) -> list[Command]:
        """Each gets a button, so they are always the same ones. One that cannot be run has a refusal."""
        return []

    def between_scenes(self, members: Sequence[int], party: int) -> list[Command]:
        """The one or two that get a button on the screen of an adventure under way."""
        return []

    def reputation_command(self, members: Sequence[int]) -> Command | None:
        """What notes a reputation for all of them, if the game has the notion."""
        return None

    def begin_adventure(self, members: Sequence[int], party: int, adventure: int) -> None:
        course.begin_plainly(self.host.desk, party, adventure)

    def end_adventure(self, members: Sequence[int], party: int, adventure: int) -> None:
        desk = self.host.desk
        course.end_plainly(desk, adventure)
        offer_step(self.parent, _("The adventure is over"), desk)

    def clock(self, party: Party) -> str:
        """How far the party's time has got, if the game counts it."""
        return ""

    def member_commands(self, id: int) -> list[Command]:
        return []

    def secrets_label(self) -> str:
        """The text of the switch that shows what the cards hide from the players, if they hide anything."""
        return ""

    def load_member(self, id: int) -> Any:
        """What the card and the summary need to know of a character. By default, the sheet."""
        return characters.load(self.host.desk, id)

    @abstractmethod
    def new_card(self) -> MemberCard: ...

    def summary(self, party: Party, members: Sequence[Any]) -> str:
        """The line under the party's name."""
        return dotted(party.adventure, members_text(len(members)))


class PlainPartyView(PartyView):
    """For a game with no cards of its own: each says what a list would say of the sheet."""

    def __init__(self, host: Host, parent: QWidget, facts: Callable[[Any], RowContent]) -> None:
        super().__init__(host, parent)
        self._facts = facts

    def new_card(self) -> MemberCard:
        return _PlainCard(self._facts)


class _PlainCard(MemberCard):
    def __init__(self, facts: Callable[[Any], RowContent]) -> None:
        super().__init__()
        self._facts = facts
        column(row((self.name, 1), self.more), self.about, STRETCH, margins=(14, 8, 14, 10), on=self)

    def show_member(self, member: Any, fighting: bool, secrets_shown: bool) -> None:
        self.show_name(member.name)
        self.about.setText(dotted(_("In a fight") if fighting else "", self._facts(member).told))

"""A game's editor of house rules, as the menus and the bestiary see it."""

from abc import ABC, abstractmethod

from PySide6.QtWidgets import QWidget

from coema_desktop.play.desk import Notice
from coema_desktop.ui.kit.host import Command, Host


class HouseRulesUi(ABC):
    @abstractmethod
    def title(self) -> str:
        """The text of its menu entry and of its button."""

    @abstractmethod
    def open(self, host: Host, parent: QWidget) -> None: ...

    @abstractmethod
    def changed_in(self, notice: Notice) -> bool:
        """Whether this change to the library touched the house rules."""

    def file_commands(self, host: Host, parent: QWidget) -> list[Command]:
        """Those that import and export the house rules."""
        return []

"""The strip at the window's edge: the menu behind the logo, the sections, and the tools."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QToolButton

from coema_desktop.i18n import _
from coema_desktop.ui.kit.keys import with_keys
from coema_desktop.ui.shell.keys import MENU, PALETTE, ROLLER, section_keys
from coema_desktop.ui.shell.places import SECTIONS
from coema_desktop.ui.theme import icon, px
from coema_desktop.ui.widgets import STRETCH, Panel, column, icon_button, rail_button, row, set_tooltip

if TYPE_CHECKING:
    from coema_desktop.ui.shell.window import MainWindow


class Rail(Panel):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__("rail", "right")
        self.setFixedWidth(px(85))
        self.logo = _tool(rail_button("logo", _("Menu"), window.open_menu))
        self.logo.setIcon(icon("logo", "primary"))
        self.logo.setObjectName("logo")
        set_tooltip(self.logo, with_keys(_("Menu"), MENU))
        self._sections = {screen: self._section(window, screen) for screen in SECTIONS}
        search = icon_button("search", _("Find anything"), window.open_palette)
        roller = icon_button("dice", _("Roll dice"), window.open_roller)
        for tool, keys in ((search, PALETTE), (roller, ROLLER)):
            set_tooltip(tool, with_keys(tool.accessibleName(), keys))
        options = _tool(rail_button("options", _("Options"), window.open_options))
        tools = row(STRETCH, search, roller, STRETCH, spacing=0)
        sections = self._sections.values()
        column(self.logo, *sections, STRETCH, tools, options, spacing=4, margins=(4, 6, 5, 6), on=self)
        for button in (self.logo, *sections, search, roller, options):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for button in (self.logo, *sections, options):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def mark(self, section: str) -> None:
        for screen, button in self._sections.items():
            button.setChecked(screen == section)

    def _section(self, window: "MainWindow", screen: str) -> QToolButton:
        name = _(SECTIONS[screen].name)
        button = rail_button(SECTIONS[screen].icon, name, lambda: window.visit(screen))
        button.setAutoExclusive(False)  # on the welcome, none is on
        set_tooltip(button, with_keys(name, section_keys(screen)))
        return button


def _tool(button: QToolButton) -> QToolButton:
    button.setCheckable(False)
    button.setAutoExclusive(False)
    return button

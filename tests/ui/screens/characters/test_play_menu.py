from PySide6.QtWidgets import QApplication

from tests.table import ilaria
from tests.ui.driving import click
from tests.ui.screens.characters.test_play import Player


def test_the_menu_leaves_out_what_the_page_has_buttons_for(window):
    click(Player(window, ilaria()).page, "More")
    menu = QApplication.activePopupWidget()
    offered = {action.text() for action in menu.actions()}
    menu.close()
    assert {"Rest", "Brew a potion…"} <= offered
    assert not offered & {"Check", "Cast a spell…", "Use a scroll, potion or item…"}

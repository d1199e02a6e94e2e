from random import Random

import pytest
import shiboken6
from PySide6.QtWidgets import QLabel, QWidget, QWidgetItem

from coema_desktop.i18n import speaking
from coema_desktop.play import samples
from coema_desktop.rules.dice import RandomDice
from tests.ui.driving import shown
from tests.ui.inspection import faults
from tests.ui.tour import LEGS

# What is left for a window on 1920 × 1080 at 150%, which is less than on 1366 × 768.
ROOM = (1280, 650)


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: leg.__name__)
def test_every_screen_fits_a_small_laptop_and_names_its_controls(window, leg, language):
    window.dice = RandomDice(Random(3))
    with speaking(language):
        window.rebuild()
        window.resize(*ROOM)
        assert [f"{name}: {fault}" for name, seen in leg(window) for fault in faults(seen, ROOM)] == []


@pytest.mark.skipif(
    shiboken6.__version_info__ < (6, 12), reason="older PySide has such wrappers all the same"
)
def test_ordering_tabs_leaves_no_wrapper_for_pyside_to_crash_on(window):
    def items():
        return {id(each) for each in shiboken6.getAllValidWrappers() if isinstance(each, QWidgetItem)}

    before = items()
    window.go("characters", samples.add_characters(window.desk)[0])
    window.go("wizard")
    assert items() <= before


def test_the_inspection_finds_a_clipped_label(qtbot):
    page = shown(qtbot, QWidget(), (200, 100))
    clipped = QLabel("Una parola troppo lunga", page)
    clipped.setFixedWidth(30)
    clipped.show()
    assert any("too small" in fault for fault in faults(page, ROOM))

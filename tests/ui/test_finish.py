from random import Random

import pytest
import shiboken6
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget, QWidgetItem

from coema_desktop.i18n import speaking
from coema_desktop.play import samples
from coema_desktop.rules.dice import RandomDice
from coema_desktop.ui.widgets import column, row
from coema_desktop.ui.widgets.tab_order import TabOrder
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


def wrapped_items():
    return {id(each) for each in shiboken6.getAllValidWrappers() if isinstance(each, QWidgetItem)}


def adding_a_layout_wraps_its_items():
    """PySide 6.8 does so inside `addLayout`, to hand them to their new parent; 6.12 does not."""
    page, before = QWidget(), wrapped_items()
    column(row(QLabel()), on=page)
    return bool(wrapped_items() - before)


def test_ordering_tabs_leaves_no_wrapper_for_pyside_to_crash_on(qtbot):
    page, inner = shown(qtbot, QWidget()), row()
    fields = [QLineEdit() for _each in range(3)]
    column(fields[0], inner, fields[2], on=page)
    inner.addWidget(fields[1])
    before = wrapped_items()
    TabOrder().follow(page)
    assert [field.nextInFocusChain() for field in fields[:2]] == fields[1:]
    assert wrapped_items() <= before


def test_the_sheet_and_the_wizard_leave_no_such_wrapper(window):
    if adding_a_layout_wraps_its_items():
        pytest.skip("this PySide wraps the items of every nested layout by itself")
    before = wrapped_items()
    window.go("characters", samples.add_characters(window.desk)[0])
    window.go("wizard")
    assert wrapped_items() <= before


def test_the_inspection_finds_a_clipped_label(qtbot):
    page = shown(qtbot, QWidget(), (200, 100))
    clipped = QLabel("Una parola troppo lunga", page)
    clipped.setFixedWidth(30)
    clipped.show()
    assert any("too small" in fault for fault in faults(page, ROOM))

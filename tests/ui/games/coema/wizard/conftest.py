import pytest

from tests.ui.driving import click


@pytest.fixture
def wizard(window):
    return window.go("wizard")


@pytest.fixture
def warrior(wizard, dice):
    """The wizard on its first page, with every step filled in."""
    dice.load(4)
    click(wizard, "Warrior")
    return wizard

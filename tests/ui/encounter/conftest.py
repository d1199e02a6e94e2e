import pytest

from tests.table import diper, guard
from tests.ui.encounter.steps import Master


@pytest.fixture
def duel(window):
    """SiR Diper, with two points of luck, to act against a guard."""
    master = Master.opening(window, [diper(luck=2, weapons=("sword", "dagger", "bow"))], [guard()])
    master.enter(6, 3)
    return master


@pytest.fixture
def outnumbered(window):
    """SiR Diper, last in the order, against three guards."""
    master = Master.opening(window, [diper()], [guard(name=f"Guardia {n}") for n in (1, 2, 3)])
    master.enter(1, 9, 8, 7)
    return master

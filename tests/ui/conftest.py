import pytest

from coema_desktop.play.forecast.preferences import ON_REQUEST
from coema_desktop.ui.theme import apply_theme
from tests.table import diper, guard
from tests.ui.fight.steps import Master


@pytest.fixture(autouse=True)
def themed(qapp):
    """Every test starts in the light theme, which costs nothing unless the last one changed it."""
    apply_theme("light")


@pytest.fixture
def window(qtbot, desk, dice):
    """The main window on an empty library, with loaded dice. `window.go(...)` shows a screen."""
    from coema_desktop.ui.shell.window import MainWindow
    from tests.ui.driving import shown

    desk.set_setting(ON_REQUEST, True)  # or every fight would start the forecast's workers
    window = MainWindow(desk, dice)
    shown(qtbot, window, (1366, 690))
    yield window
    window.close()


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

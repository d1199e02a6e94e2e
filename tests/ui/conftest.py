import pytest

from coema_desktop.play.forecast.preferences import ON_REQUEST
from coema_desktop.ui.theme import apply_theme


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

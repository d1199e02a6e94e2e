import pytest

from coema_desktop.ui.theme import apply_theme


@pytest.fixture(autouse=True)
def themed(qapp):
    """Every test starts in the light theme, which costs nothing unless the last one changed it."""
    apply_theme("light")

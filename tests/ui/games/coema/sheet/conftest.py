import pytest

from coema_desktop.play import characters
from tests.ui.driving import settle


@pytest.fixture
def opened(window, desk):
    """Stores a sheet and shows it. Gives the function that reads it back from the library."""

    def open_sheet(sheet):
        id = characters.create(desk, sheet)
        window.go("characters", id)
        settle()
        return lambda: characters.load(desk, id)

    return open_sheet

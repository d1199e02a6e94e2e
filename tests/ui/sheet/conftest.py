import pytest

from coema_desktop.play import characters


@pytest.fixture
def opened(window, desk):
    """Stores a sheet and shows it. Gives the function that reads it back from the library."""

    def open_sheet(sheet):
        id = characters.create(desk, sheet)
        window.go("characters", id)
        return lambda: characters.load(desk, id)

    return open_sheet

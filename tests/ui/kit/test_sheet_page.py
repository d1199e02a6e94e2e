from coema_desktop.play import characters
from tests.table import diper
from tests.ui.driving import settle


def test_naming_a_sheet_brings_its_top_into_view(window):
    page = window.go("characters", characters.create(window.desk, diper())).sheet.page
    settle()
    bar = page.scroller.verticalScrollBar()
    bar.setValue(bar.maximum())
    assert bar.value()
    page.rename()
    assert (bar.value(), window.focusWidget()) == (0, page.name)

import subprocess
import sys

import pytest

from coema_desktop import i18n
from coema_desktop.play import characters
from coema_desktop.ui import theme
from coema_desktop.ui.application import arrive, show_frame
from coema_desktop.ui.shell.preferences import GEOMETRY, OPTIONS, PLACE, peek
from tests.table import CASES, diper, ilaria
from tests.ui.driving import click, find, find_all


@pytest.fixture
def start(qtbot, desk):
    opened = []

    def start(file=None, language=None):
        window = show_frame(desk.library.path, language)
        qtbot.addWidget(window)
        opened.append(window)
        window.attach(desk)
        arrive(window, file)
        return window

    yield start
    for window in opened:
        window.close()


@pytest.mark.parametrize(
    ("way", "place", "records"),
    [
        ("Create a character", "wizard", 0),
        ("Add the sample characters", "characters", 4),
        ("Try the sample fight", "fight", 5),
    ],
)
def test_the_first_start_offers_three_ways(start, desk, way, place, records):
    window = start()
    click(window, way)
    assert (window.place, len(desk.rows())) == (place, records)


def test_it_reopens_where_it_was_without_having_been_closed(start, desk):
    _first, second = (characters.create(desk, sheet) for sheet in (ilaria(), diper()))
    start().go("characters", second)
    again = start()
    assert (again.place, again.current.record) == ("characters", second)


@pytest.mark.parametrize(
    ("stored", "place"),
    [
        (["fight", 999], "encounters"),
        (["attic", 1], "characters"),
        ([[], {}], "characters"),
        (7, "characters"),
    ],
)
def test_a_place_that_has_gone_gives_way_to_a_list(start, desk, stored, place):
    characters.create(desk, diper())
    desk.set_setting(PLACE, stored)
    desk.set_setting(GEOMETRY, "nonsense è")
    desk.set_setting(OPTIONS, {"theme": [], "text_size": 9000, "other": 1})
    assert start().place == place
    assert theme.text_scale() == 1


def test_a_window_left_off_screen_comes_back(start):
    window = start()
    window.showNormal()
    window.setGeometry(9000, 9000, 700, 620)
    window.close()
    again = start()
    assert again.height() == 620
    assert again.screen().geometry().intersects(again.geometry())


def test_a_file_opens_on_its_character(start, desk):
    characters.create(desk, ilaria())
    window = start(CASES / "characters" / "diper.json")
    assert desk.record(window.current.record).name == "SiR Diper"


def test_saved_options_apply_but_the_command_line_wins(start, desk):
    desk.set_setting(OPTIONS, {"theme": "dark", "language": "it"})
    assert find(start().rail, "Regole")
    assert theme.is_dark()
    start(language="en")
    assert (i18n.language(), desk.setting(OPTIONS)["language"]) == ("en", "it")


def test_peeking_neither_creates_nor_trips_on_a_library(tmp_path):
    path = tmp_path / "a #b%.sqlite"
    assert (peek(path, OPTIONS), path.exists()) == (None, False)
    path.write_text("not a database")
    assert peek(path, OPTIONS) is None


def test_a_sheets_shortcuts_follow_its_first_painting(start, desk, qtbot):
    characters.create(desk, diper())
    window = start()
    assert find_all(window, "Print/PDF") and not find_all(window, "Rest")
    qtbot.waitUntil(lambda: bool(find_all(window, "Rest")))


def test_the_frame_needs_neither_sqlmodel_nor_the_rule_sets():
    script = "import sys, coema_desktop.ui.application; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "coema_desktop.ui.shell.rail" in loaded.split()
    assert not {"sqlmodel", "sqlalchemy", "coema_desktop.rules.registry"} & set(loaded.split())


def test_the_first_sheet_is_painted_without_sqlmodel(desk):
    characters.create(desk, diper())
    script = """
import os, pathlib, sys
from coema_desktop.ui.application import QApplication, arrive, open_library, show_frame
application, library = QApplication([]), pathlib.Path(sys.argv[1])
window = show_frame(library, "en")
open_library(window, library)
arrive(window, None)
print(window.current.sheet.page.isVisible(), "sqlalchemy" in sys.modules, flush=True)
os._exit(0)
"""
    shown = subprocess.check_output([sys.executable, "-c", script, desk.library.path], text=True)
    assert shown.split() == ["True", "False"]


def test_pyside_does_not_keep_the_source_of_later_imports():
    script = (
        "from coema_desktop.ui.import_hook import drop_pyside_import_hook; drop_pyside_import_hook();"
        "import linecache, wave; print(wave.__file__ in linecache.cache)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"

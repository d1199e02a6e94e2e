import contextlib
import sys

import pytest
from PySide6.QtCore import QTimer

from coema_desktop.play import characters
from coema_desktop.play.desk import Desk
from coema_desktop.play.stored_sheets import add_sheet
from coema_desktop.storage import backups
from coema_desktop.ui.shell.startup import guard, open_desk
from tests.cli.running import coema
from tests.storage.libraries import garble, names, sql, wreck
from tests.table import CASES, diper
from tests.ui.dialogs.steps import dialog, dialogs
from tests.ui.driving import click, sees, texts


@pytest.fixture
def path(tmp_path):
    """A closed library, and a backup of it."""
    with contextlib.closing(Desk(path := tmp_path / "closed.sqlite")) as desk:
        characters.create(desk, diper())
    backups.take(path, "automatic")
    return path


def opening(path, *answers):
    """Gives the names in the library that was opened, if any was, and all that the questions said."""
    said, left = [], list(answers)

    def answer():
        for question in dialogs():
            said.extend(texts(question))
            wanted = left.pop(0) if left else "Quit"
            click(question, wanted if wanted in texts(question) else "Quit")

    timer = QTimer(interval=0, timeout=answer)
    timer.start()
    desk = open_desk(path)
    timer.stop()
    with contextlib.closing(desk) if desk else contextlib.nullcontext():
        return desk and names(desk), "\n".join(said)


def behead(path):
    path.write_bytes(bytes(100) + path.read_bytes()[100:])


def test_a_sound_library_opens_without_a_word(path):
    assert opening(path) == (["SiR Diper"], "")


@pytest.mark.parametrize("harm", [wreck, behead, lambda path: path.write_bytes(path.read_bytes()[:9000])])
@pytest.mark.parametrize(
    ("answer", "opened"),
    [("Restore the backup", ["SiR Diper"]), ("Start an empty library", []), ("Quit", None)],
)
def test_a_damaged_library_is_never_overwritten(path, harm, answer, opened):
    harm(path)
    damaged = path.read_bytes()
    found, said = opening(path, answer)
    assert found == opened
    assert "The last good backup: Today" in said
    (kept,) = [path] if answer == "Quit" else path.parent.glob("closed-damaged-*")
    assert kept.read_bytes() == damaged


@pytest.mark.parametrize("lose", [lambda path: path.unlink(), lambda path: path.write_bytes(b"")])
def test_a_missing_library_is_offered_its_backup(path, lose):
    lose(path)
    found, said = opening(path, "Restore the backup")
    assert (found, "The library is missing" in said) == (["SiR Diper"], True)


def test_a_newer_library_can_only_be_tried_again(path):
    sql(path, "PRAGMA user_version = 99")
    found, said = opening(path, "Try again", "Quit")
    assert (found, said.count("a newer version"), "empty library" in said) == (None, 2, False)


def test_somebodys_document_is_not_taken_for_a_damaged_library(tmp_path):
    (path := tmp_path / "thesis.odt").write_text("Chapter one. " * 100)
    assert "The file has been left as it was." in opening(path)[1]


@pytest.fixture
def monitor(window):
    hook = sys.excepthook
    monitor = guard(window, window)
    yield monitor
    window.close()
    assert sys.excepthook is hook


def test_the_window_notices_what_a_command_imported(qtbot, window, monitor):
    window.go("characters")
    window.hide()  # which is not closing
    window.show()
    coema("import", CASES / "characters" / "diper.json")
    qtbot.waitUntil(lambda: window.current.record is not None)


def test_it_backs_up_in_the_background_and_on_closing(qtbot, window, desk, monitor):
    characters.create(desk, diper())
    with qtbot.waitSignal(monitor.backed_up) as signal:
        monitor.back_up()
    assert signal.args == [None]
    qtbot.waitUntil(lambda: characters.create(desk, diper()) and _newer_than_its_backup(desk.library.path))
    window.close()
    last, _first = backups.backups_of(desk.library.path)
    assert sql(last.path, "SELECT count(*) FROM record") == [(len(desk.rows()),)]


def _newer_than_its_backup(path):
    return path.stat().st_mtime > backups.backups_of(path)[0].taken.timestamp()


def test_a_backup_that_fails_is_reported(qtbot, window, desk, monitor):
    characters.create(desk, diper())
    backups.folder_of(desk.library.path).write_text("in the way")
    monitor.back_up()
    qtbot.waitUntil(lambda: sees(window, "No backup could be made"))


def test_a_damaged_record_is_reported_and_restored(qtbot, window, desk, monitor):
    id = characters.create(desk, diper())
    backups.take(desk.library.path, "automatic")
    garble(desk, id)
    monitor.back_up()
    qtbot.waitUntil(lambda: bool(dialogs()))
    click(dialog("“SiR Diper” is damaged"), "Restore the backup")
    assert characters.load(desk, id).name == "SiR Diper"


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
def test_a_library_deleted_under_the_window_is_written_again(window, desk, monitor):
    characters.create(desk, diper())
    desk.library.path.unlink()
    monitor.watch()
    monitor.watch()
    click(dialog("The library is missing"), "Write it again")
    assert sql(desk.library.path, "SELECT name FROM record") == [("SiR Diper",)]


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_told_once_and_logged_and_leaves_no_half(qtbot, window, desk, monitor):
    def stumble():
        with desk.operation("Half") as operation:
            add_sheet(operation, diper())
            raise KeyError("the unexpected")

    for _time in range(3):
        QTimer.singleShot(0, stumble)
    qtbot.wait(10)  # in an event loop, as in the application
    qtbot.waitUntil(lambda: bool(dialogs()))
    log = desk.library.path.with_suffix(".log")
    assert sees(dialog("Something went wrong"), str(log))
    click(dialog("Something went wrong"), "Close")
    assert log.read_text(encoding="utf-8").count("KeyError: 'the unexpected'") == 1
    assert (window.isVisible(), desk.rows()) == (True, [])

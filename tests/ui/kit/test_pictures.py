import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QWidget

from coema_desktop.ui.kit import pictures
from coema_desktop.ui.kit.pictures import dropped_pictures, load_image, take_picture
from tests.pictures import noise, universal_vtt
from tests.storage.libraries import saved
from tests.ui.driving import sees, shown


@pytest.fixture
def widget(qtbot):
    return shown(qtbot, QWidget(), (900, 500))


def test_a_map_is_read_while_the_window_goes_on(qtbot, widget, desk, tmp_path, monkeypatch):
    taken = []
    monkeypatch.setattr(pictures, "PATIENCE_MS", pictures.POLL_MS)
    path = saved(tmp_path, universal_vtt(noise(format="WEBP")).encode(), "hall.dd2vtt")
    take_picture(desk, widget, path, taken.append)
    qtbot.waitUntil(lambda: sees(widget, "Reading hall.dd2vtt"))
    qtbot.waitUntil(lambda: bool(taken), timeout=30_000)
    assert (taken[0].name, taken[0].metres_wide, load_image(desk, taken[0].id).width()) == ("hall", 9, 60)


def test_what_is_no_picture_is_refused_plainly(qtbot, widget, desk, tmp_path):
    take_picture(desk, widget, saved(tmp_path, b"Dear diary", "map.png"), pytest.fail)
    qtbot.waitUntil(lambda: sees(widget, "this is no picture"), timeout=30_000)


def test_a_drop_is_told_apart_by_its_files_names(tmp_path):
    data = QMimeData()
    files = [QUrl.fromLocalFile(tmp_path / name) for name in ("a.JPG", "b.json", "c.uvtt")]
    data.setUrls([*files, QUrl("https://example.invalid/d.png")])
    assert [path.name for path in dropped_pictures(data)] == ["a.JPG", "c.uvtt"]

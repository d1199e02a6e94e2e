from PySide6.QtCore import QObject

from coema_desktop.play import characters
from coema_desktop.storage.search_index import with_index
from coema_desktop.ui.dialogs.library import indexer
from tests.table import diper


def test_the_index_fills_by_itself_at_first_and_after_a_large_change(qtbot, desk, monkeypatch):
    monkeypatch.setattr(indexer, "WAIT_MS", 0)
    monkeypatch.setattr(indexer, "MANY", 0)
    first, parent = characters.create(desk, diper(notes="Zebra")), QObject()
    timer = indexer.Indexer(parent, desk)

    def indexed():
        qtbot.waitUntil(lambda: not timer.isActive())
        return with_index(desk.library.path, lambda index: index.holding("zebra"))

    assert indexed() == [first]
    second = characters.create(desk, diper(notes="Zebra"))
    assert indexed() == [first, second]
    timer.close()

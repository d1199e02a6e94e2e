from pathlib import Path

from coema_desktop import i18n
from coema_desktop.rules.coema import body
from coema_desktop.words.reference import books
from coema_desktop.words.reference.manual import rulings_page
from coema_desktop.words.reference.topics import Note, Table


def topics():
    return [topic for book in books() for topic in book.topics]


def table_of(id):
    return next(b for topic in topics() if topic.id == id for b in topic.blocks if isinstance(b, Table))


def test_the_rulings_page_is_up_to_date():
    assert (Path(__file__).parents[3] / "docs" / "rulings.md").read_text(encoding="utf-8") == rulings_page()


def test_ids_are_unique_and_tables_square():
    assert len({topic.id for topic in topics()}) == len(topics())
    for table in (block for topic in topics() for block in topic.blocks if isinstance(block, Table)):
        assert {len(row) for row in table.rows} == {len(table.heads)}


def test_the_last_chapter_lists_every_note_once():
    for mark in ("ruling", "ours"):
        scattered = [note for topic in topics() if not topic.digest for note in topic.notes(mark)]
        gathered = [note for topic in topics() if topic.digest for note in topic.notes(mark)]
        assert gathered == scattered != []
        assert len(set(gathered)) == len(gathered)


def test_tables_follow_the_rules(monkeypatch):
    assert ["8", "4", "8", "5", "5", "32"] in table_of("coema.hit_points").rows
    assert table_of("coema.aiming").rows[0] == ["Head", "−3", "10"]
    monkeypatch.setitem(body.AIMING, "head", -9)
    assert table_of("coema.aiming").rows[0] == ["Head", "−9", "10"]


def test_all_the_prose_is_in_italian_too():
    def prose():
        return {block for topic in topics() for block in topic.blocks if isinstance(block, str | Note)}

    with i18n.speaking("it"):
        italian = prose()
    assert not italian & prose()

import contextlib
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coema_desktop.errors import UserError
from coema_desktop.play import characters, encounters, parties
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.library import bin
from coema_desktop.play.stored_sheets import add_sheet
from tests.storage.libraries import contents, furnish, names, sheet_file, start_fight, wound
from tests.table import CASES, diper, guard


@pytest.fixture
def other(desk):
    with contextlib.closing(Desk(desk.library.path)) as other:
        yield other


def test_an_exception_leaves_no_half_of_an_operation(desk):
    notices = []
    desk.listen(notices.append)
    with pytest.raises(ZeroDivisionError), desk.operation("Half") as operation:
        add_sheet(operation, diper())
        operation.session.flush()
        raise ZeroDivisionError
    assert (desk.rows(), desk.undo_label, notices) == ([], "", [])


def test_a_reading_inside_an_operation_joins_it(desk):
    with pytest.raises(ZeroDivisionError), desk.operation("Half") as operation:
        record = add_sheet(operation, diper())
        assert characters.load(desk, record.id).name == "SiR Diper"
        raise ZeroDivisionError
    assert desk.rows() == []


def test_operations_do_not_nest(desk):
    with desk.operation(), pytest.raises(RuntimeError):
        characters.create(desk, diper())


def test_a_failing_listener_does_not_keep_the_notice_from_the_next(desk):
    notices = []
    desk.listen(lambda _notice: 1 / 0)
    desk.listen(notices.append)
    with pytest.raises(ZeroDivisionError):
        characters.create(desk, diper())
    assert (len(notices), names(desk)) == (1, ["SiR Diper"])


def test_search_ignores_case_and_accents_and_takes_wildcards_as_text(desk):
    for name in ("Niccolò", "100% Ugo", "O'Neil"):
        characters.create(desk, guard(name=name))
    found = {text: [row.name for row in desk.rows(search=text)] for text in ("NICCOLO", "%", "_", "o'n")}
    assert found == {"NICCOLO": ["Niccolò"], "%": ["100% Ugo"], "_": [], "o'n": ["O'Neil"]}


def test_only_another_processs_changes_are_caught_up_with(desk, other):
    mine, notices = characters.create(desk, diper()), []
    desk.catch_up()
    characters.edit(desk, mine, lambda sheet: replace(sheet, gold=1))
    desk.listen(notices.append)
    theirs = characters.create(other, guard())
    desk.catch_up()
    desk.catch_up()
    assert [notice.records for notice in notices] == [{theirs: "character"}]


def test_an_open_fight_follows_another_process(desk, other):
    id = start_fight(desk, characters.create(desk, diper()))
    here = Encounter(desk, id)
    desk.catch_up()
    Encounter(other, id).perform(wound("guardia", 3))
    desk.catch_up()
    assert here.fight["guardia"].wounds == {"torso": 3}


def test_an_undo_never_overwrites_another_processs_edit(desk, other):
    id = characters.create(desk, diper())
    characters.edit(desk, id, lambda sheet: replace(sheet, gold=1))
    characters.edit(other, id, lambda sheet: replace(sheet, notes="Mine"))
    with pytest.raises(UserError, match="has changed since"):
        desk.undo()
    assert (characters.load(desk, id).gold, characters.load(desk, id).notes) == (1, "Mine")


def test_an_undo_never_gives_two_characters_one_uid(desk, other, tmp_path):
    id = characters.create(desk, diper())
    file = sheet_file(tmp_path, characters.load(desk, id))
    desk.delete(id)
    transfer.import_files(other, [file])
    with pytest.raises(UserError, match="has changed since"):
        desk.undo()
    assert names(desk) == ["SiR Diper"]


def _pick(desk, type, number):
    rows = desk.rows(type)
    return [rows[number % len(rows)].id] if rows else []


OPERATIONS = {
    "create": (None, lambda desk, _id, n: characters.create(desk, guard(name=f"Guardia {n}"))),
    "edit": (
        "character",
        lambda desk, id, n: characters.edit(desk, id, lambda s: replace(s, gold=n), "", id),
    ),
    "duplicate": ("character", lambda desk, id, _n: characters.duplicate(desk, id)),
    "delete": (None, lambda desk, id, _n: desk.delete(id)),
    "restore": (None, lambda desk, _id, _n: bin.restore(desk, [each.id for each in bin.contents(desk)[:1]])),
    "empty": (None, lambda desk, _id, _n: bin.empty(desk)),
    "rename": ("encounter", lambda desk, id, n: encounters.rename(desk, id, f"Agguato {n}")),
    "copy a fight": ("encounter", lambda desk, id, _n: encounters.duplicate(desk, id)),
    "party": ("character", lambda desk, id, _n: parties.create(desk, [id])),
    "import": (
        None,
        lambda desk, _id, _n: transfer.import_files(desk, [CASES / "replay" / "coema-luck.json"]),
    ),
    "undo": (None, lambda desk, _id, _n: desk.undo()),
    "redo": (None, lambda desk, _id, _n: desk.redo()),
}


@settings(max_examples=20)
@given(st.lists(st.tuples(st.sampled_from(list(OPERATIONS)), st.integers(0, 9)), min_size=3, max_size=10))
def test_any_series_of_operations_undone_restores_the_start_and_redone_the_end(series):
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Desk(Path(folder, "l.sqlite"))) as desk:
        Encounter(desk, furnish(desk)[-1]).undo()  # a running fight would log an edit, and then its undoing
        desk.forget_history()
        start, undone = contents(desk.library.path), 0
        for name, number in series:
            type, operation = OPERATIONS[name]
            for id in _pick(desk, type, number):
                operation(desk, id, number)
        end = contents(desk.library.path)
        while desk.undo_label:
            desk.undo()
            undone += 1
        assert contents(desk.library.path) == start
        for _step in range(undone):
            desk.redo()
        assert contents(desk.library.path) == end

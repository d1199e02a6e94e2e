"""Changes by hand in the games with freeform sheets."""

import contextlib
from dataclasses import replace

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.documents import checked, read_character, write_character
from coema_desktop.play.exchange import merge_report
from coema_desktop.play.exchange.importing import Choice, import_parcel, read_parcel
from coema_desktop.rules.freeform.by_hand import with_changes_noted
from coema_desktop.words.game import words_of
from tests.freeform import OTHER_SYSTEMS, blade, fighter
from tests.play.exchange.copies import Copy, edited, sheet_for

DAY = "2026-03-01"


def lines(system, sheet):
    return [words_of(system).entry_text(replace(deed, date="")) for deed in sheet.history]


@pytest.mark.parametrize(
    ("system", "edit", "line"),
    [
        ("d20", {"skills": {"Nuoto": {"rank": 9}}}, "Nuoto from 0 to 9"),
        ("kairon", {"abilities": {"power_attack": 4}}, "Power Attack from 1 to 4"),
        ("rolemaster", {"attacks": [{"name": "Spada", "ob": 90}]}, "Spada from 60 to 90"),
    ],
)
def test_a_rank_raised_in_a_file_is_pointed_out_and_noted(tmp_path, system, edit, line):
    master = Copy(tmp_path, "master", sheet_for(system))
    with contextlib.closing(master.desk):
        parcel = read_parcel([edited(master.send(), gold=2.5, **edit)])
        (merge,) = import_parcel(master.desk, parcel, otherwise=Choice("merge", note_edits=True)).merges
        assert merge_report.doubts(merge) == [line.replace("from", "goes from") + ", and no roll explains it"]
        assert lines(system, master.sheet)[-2:] == [
            f"Changed by hand: {line}",
            "Changed by hand: gold coins from 0 to 2.5",
        ]


def test_a_new_name_a_change_taken_back_and_a_foe_write_nothing():
    sheet = fighter(weapons=(blade(level=2),))
    assert not with_changes_noted(sheet, replace(sheet, weapons=(blade("Lama", level=2),)), DAY).history
    richer = with_changes_noted(sheet, replace(sheet, gold=5), DAY)
    assert richer.history and not with_changes_noted(richer, replace(richer, gold=0), DAY).history
    assert not with_changes_noted(sheet, replace(sheet, gold=5, kind="npc"), DAY).history


@pytest.mark.parametrize("system", OTHER_SYSTEMS)
@pytest.mark.parametrize("stored", [False, True])
def test_what_the_first_release_kept_under_a_newer_key_is_still_kept(system, stored):
    own = {"history": "Born at sea", "gold": "12 crowns"}
    sheet = checked(read_character(write_character(sheet_for(system)) | own, stored=stored))
    assert own.items() <= write_character(sheet).items()
    later = write_character(checked(with_changes_noted(sheet, replace(sheet, gold=3), DAY)))
    assert (later["own_history"], later["own_gold"], later["gold"]) == ("Born at sea", "12 crowns", 3)


def test_a_wrong_value_of_our_own_is_still_refused():
    with pytest.raises(UserError, match="gold"):
        checked(fighter(gold=-1))


def test_a_slip_in_an_edited_file_stops_its_merge(tmp_path):
    master = Copy(tmp_path, "master", fighter(gold=9, extra={"history": "Born at sea"}))
    with contextlib.closing(master.desk):
        with pytest.raises(UserError, match="gold: expected a number"):
            master.merge(edited(master.send(), gold="lots"))
        master.merge(edited(master.send(), notes="new"))
        assert (master.sheet.gold, master.sheet.notes) == (9, "new")

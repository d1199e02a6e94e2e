import base64
import io
import json
import zlib
from dataclasses import replace

import pytest
from pypdf import PdfReader, PdfWriter

from coema_desktop.formats.pdf import read_pdf
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import merge_report, transfer
from coema_desktop.play.exchange.importing import Undecided
from coema_desktop.play.exchange.lineage import to_send
from coema_desktop.play.library import restoring
from coema_desktop.rules.coema.campaign import advancement
from coema_desktop.rules.coema.campaign.by_hand import with_changes_noted
from coema_desktop.rules.coema.campaign.history import noted
from coema_desktop.rules.coema.character import Reputation
from coema_desktop.rules.coema.gear import WEAPONS
from coema_desktop.rules.coema.items import Item
from coema_desktop.sheets.documents import character_sheets
from coema_desktop.sheets.options import PrintOptions
from coema_desktop.storage import backups
from tests.cli.running import coema
from tests.play.exchange.copies import Copy, edited, sheet_for
from tests.storage.libraries import start_fight

ROPE, LAMP, BREAD = Item("Rope", 1), Item("Lamp"), Item("Bread", count=3)
START = replace(sheet_for("coema"), gold=10, notes="one\ntwo\nthree", items=(ROPE, BREAD), wounds={"head": 1})


@pytest.fixture
def master(tmp_path):
    copy = Copy(tmp_path, "master", START)
    yield copy
    copy.desk.close()


@pytest.fixture
def player(tmp_path, master):
    copy = Copy(tmp_path, "player", master.send())
    yield copy
    copy.desk.close()


def conflicts(copy, file):
    before = copy.sheet
    with pytest.raises(Undecided) as raised:
        copy.merge(file)
    assert copy.sheet == before
    (merge,) = raised.value.merges
    return [(*merge_report.worded(merge, each)[1:], each.both) for each in merge.unanswered]


@pytest.mark.parametrize(
    ("key", "ours", "theirs", "merged"),
    [
        ("gold", 10, 4, 4),
        ("gold", 4, 4, 4),
        ("wounds", {"head": 1, "torso": 2}, {"left_leg": 1}, {"torso": 2, "left_leg": 1}),
        ("items", (BREAD,), (ROPE, BREAD, LAMP), (BREAD, LAMP)),
        ("items", (ROPE, BREAD, LAMP), (ROPE, BREAD, Item("lamp")), (ROPE, BREAD, LAMP)),
        ("items", (Item("Rope", 2), BREAD), (Item("Rope", 1, 5), BREAD), (Item("Rope", 2, 5), BREAD)),
        ("items", (BREAD, ROPE), (ROPE, BREAD, LAMP), (BREAD, LAMP, ROPE)),
        ("weapons", (*START.weapons, "axe"), (*START.weapons, "mace"), (*START.weapons, "axe", "mace")),
        ("notes", "ONE\ntwo\nthree", "one\nTWO\nthree", "ONE\nTWO\nthree"),
        ("notes", "one\ntwo\nthree\na", "one\ntwo\nthree\nb\nc", "one\ntwo\nthree\na\nb\nc"),
        ("notes", "one\ntwo\nthree!\na", "two\nthree\nb", "two\nthree!\na\nb"),
        ("notes", "one\ntwo\nthree\na", "one\ntwo\nthree\na", "one\ntwo\nthree\na"),
    ],
)
def test_changes_that_do_not_conflict_give_one_result_on_both_sides(
    master, player, key, ours, theirs, merged
):
    master.set(**{key: ours})
    player.set(**{key: theirs})
    there, back = master.send(), player.send()
    master.merge(back)
    player.merge(there)
    assert getattr(master.sheet, key) == getattr(player.sheet, key) == merged


@pytest.mark.parametrize(
    ("key", "ours", "theirs", "row"),
    [
        ("gold", 15, 7, ("Gold", "15", "7", 12)),
        ("gold", 2, 3, ("Gold", "2", "3", None)),
        ("wounds", {}, {"head": 3}, ("Wounds · Head", "0", "3", 2)),
        ("items", (ROPE,), (ROPE, Item("Bread", count=2)), ("Items", "—", "Bread × 2", None)),
        (
            "items",
            (ROPE, Item("Bread", count=5)),
            (ROPE, Item("Bread", count=2)),
            ("Items · Bread · Quantity", "5", "2", 4),
        ),
        ("notes", "one\n2\nthree", "one\ndue\nthree", ("Notes", "2", "due", None)),
        ("notes", "one\nthree", "one\ndue\nthree", ("Notes", "—", "due", None)),
    ],
)
def test_one_thing_changed_differently_is_a_conflict(master, player, key, ours, theirs, row):
    master.set(**{key: ours})
    player.set(**{key: theirs})
    assert conflicts(master, player.send()) == [row]


def test_of_two_things_with_one_name_each_side_may_use_up_one(master, player):
    weak, strong = Item("Potion", margin=1), Item("Potion", margin=5)
    master.set(items=(weak, strong))
    player.merge(master.send())
    master.set(items=(weak,))
    player.set(items=(strong,))
    master.merge(player.send())
    assert master.sheet.items == ()


def test_a_definition_stays_if_the_other_side_began_to_use_it(master, player):
    master.set(custom_weapons=(replace(WEAPONS["axe"], name="Mannaia"),))
    player.merge(master.send())
    master.set(custom_weapons=())
    player.set(weapons=("Mannaia",))
    master.merge(player.send())
    assert (master.sheet.weapons, len(master.sheet.custom_weapons)) == (("Mannaia",), 1)


def test_files_that_come_twice_or_late_change_nothing(master, player):
    player.set(gold=7)
    first = player.send()
    player.set(gold=5)
    second = player.send()
    master.merge(second)
    master.set(gold=20)
    assert [master.merge(file).old for file in (first, second)] == [True, True]
    assert master.sheet.gold == 20


def test_amounts_added_up_on_both_sides_count_once_through_weeks_of_crossed_files(master, player):
    for week in range(1, 4):
        master.set(gold=master.sheet.gold + 5)
        player.set(gold=player.sheet.gold - 3)
        there, back = master.send(), player.send()
        master.merge(back, prefer="both")
        player.merge(there, prefer="both")
        assert master.sheet.gold == player.sheet.gold == 10 + 2 * week
    master.set(gold=1)
    player.merge(master.send())
    assert player.sheet.gold == 1


def test_a_conflict_that_crossed_files_settled_differently_is_asked_again(master, player):
    master.set(gold=15)
    player.set(gold=7)
    there, back = master.send(), player.send()
    master.merge(back, prefer="library")
    player.merge(there, prefer="library")
    assert conflicts(master, player.send()) == [("Gold", "15", "7", None)]


def test_edits_by_hand_count_from_the_file_and_then_from_its_last_merge(master):
    file = master.send()
    master.set(wounds={"torso": 4})
    master.merge(first := edited(file, gold=3))
    master.set(gold=30)
    master.merge(edited(first, notes="new"))
    assert master.merge(first).old
    assert master.merge(file).old
    assert (master.sheet.gold, master.sheet.notes, master.sheet.wounds) == (30, "new", {"torso": 4})


def test_two_exports_of_one_version_are_edited_apart(master):
    one, other = master.send(), master.send()
    master.merge(edited(one, gold=3), edited(other, notes="new"))
    assert (master.sheet.gold, master.sheet.notes) == (3, "new")


def test_exports_after_updates_by_hand_may_be_edited_or_come_out_of_order(master, player):
    files = []
    for gold in (11, 12, 13):
        transfer.import_files(master.desk, [edited(master.send(), gold=gold)], update=True)
        files.append(master.send())
    player.merge(*reversed(files))
    assert player.sheet.gold == 13
    transfer.import_files(master.desk, [edited(master.send(), reserve=1)], update=True)
    master.merge(edited(files[-1], gold=20))
    assert (master.sheet.gold, master.sheet.reserve) == (20, 1)


def typed_gold(pdf, gold):
    writer, path = PdfWriter(clone_from=pdf), pdf.with_stem(f"{pdf.stem} {gold}")
    (name,) = (name for name in writer.get_fields() if "Gold" in name)
    writer.update_page_form_field_values(None, {name: str(gold)})
    writer.write(path)
    return path


@pytest.mark.parametrize("lineage", [True, False])
def test_a_pdf_typed_into_twice_counts_from_its_last_merge(tmp_path, master, lineage):
    file, pdf = master.send() if lineage else edited(master.send(), lineage=None), tmp_path / "sheet.pdf"
    assert coema("sheet", file, "--fillable", "--lang", "en", "-o", pdf).status == 0
    other = Copy(tmp_path, "other", file)
    other.set(wounds={"torso": 4})
    other.merge(first := typed_gold(pdf, 3))
    other.merge(typed_gold(pdf, 5))
    assert other.merge(first).old
    assert (other.sheet.gold, other.sheet.wounds) == (5, {"torso": 4})
    other.desk.close()


def test_an_edit_to_the_players_own_file_survives_the_next_and_reaches_the_player(master, player):
    player.set(notes="mine")
    master.merge(edited(player.send(), gold=3))
    player.set(reserve=2)
    master.merge(player.send())
    player.merge(master.send())
    assert (player.sheet.gold, player.sheet.notes, player.sheet.reserve) == (3, "mine", 2)


@pytest.mark.parametrize("lineage", [None, {"data": "broken"}, {"data": 5}, {"by": "Ada"}])
def test_with_no_common_version_every_difference_is_a_conflict_until_it_is_settled(master, lineage):
    file = edited(master.send(), lineage=lineage, gold=3, notes="one\ntwo\nthree\nfour", wounds=None)
    assert [row[0] for row in conflicts(master, file)] == ["Notes", "Gold", "Wounds · Head"]
    master.merge(file, prefer="library")
    assert master.merge(file).old
    assert master.sheet.gold == 10


def test_an_undone_merge_can_be_made_again_and_takes_nothing_from_the_other_side(master, player):
    player.set(gold=7)
    file = player.send()
    master.merge(file)
    master.send()
    master.desk.undo()
    assert master.sheet.gold == 10
    player.merge(master.send())
    master.merge(file)
    assert master.sheet.gold == player.sheet.gold == 7


def test_a_merge_reaches_a_running_fight_and_can_be_undone_there(master, player):
    fight = start_fight(master.desk, master.id)
    player.set(gold=7)
    master.merge(file := player.send())
    assert Encounter(master.desk, fight).fight["sir_diper"].sheet.gold == 7
    Encounter(master.desk, fight).undo()
    assert master.sheet.gold == 10
    Encounter(master.desk, fight).redo()
    assert master.merge(file).old
    Encounter(master.desk, fight).undo()
    master.merge(file)
    assert master.sheet.gold == 7


def test_a_restored_backup_gets_back_what_was_sent_since(master, player):
    backup = backups.take(player.path, "update")
    player.set(gold=7)
    master.merge(player.send())
    restoring.restore_all(player.desk, backup.path)
    player.merge(master.send())
    assert player.sheet.gold == 7


def test_a_library_that_has_moved_goes_on_merging(master, player, desk):
    master.set(gold=20)
    master.send()
    transfer.import_files(desk, [master.path])
    player.set(notes="new")
    (merge,) = transfer.import_files(desk, [player.send()], merge=True).merges
    assert merge_report.incoming(merge)[0][1:] == ("Notes", "one", "new")


def test_the_library_grows_linearly_with_the_weeks(master):
    sizes = []
    for week in range(30):
        sheet = noted(master.sheet, "note", "2026-01-01", text=f"{week:02} " * 30)
        master.set(history=sheet.history, notes=f"{week:02}\n{sheet.notes[3:]}\n" + f"{week:02}" * 30)
        master.send()
        with master.desk.reading() as operation:
            sizes.append(
                operation.session.connection()
                .exec_driver_sql("SELECT sum(length(delta)) FROM version")
                .scalar()
            )
    assert sizes[29] - sizes[20] < 1.1 * (sizes[10] - sizes[1])


def keep_secrets(copy):
    sheet = advancement.with_reputation(copy.sheet, Reputation("Thieves", -3, "Treachery"), "2026-01-01")
    sheet = noted(sheet, "note", "2026-01-02", text="Public")
    copy.set(luck=98765, private_notes="Werewolf", reputation=sheet.reputation, history=sheet.history)


@pytest.mark.parametrize("fillable", [False, True])
def test_nothing_that_a_player_gets_holds_a_secret(master, fillable):
    keep_secrets(master)
    data = character_sheets([to_send(master.desk, master.id)], PrintOptions(fillable=fillable))
    reader = PdfReader(io.BytesIO(data))
    documents = [*read_pdf(data)[0], json.loads(master.send().read_text(encoding="utf-8"))]
    packed = [zlib.decompress(base64.b64decode(each.pop("lineage")["data"])) for each in documents]
    everything = (
        f"{documents} {packed} {reader.get_fields()} {[page.extract_text() for page in reader.pages]}"
    )
    assert "Public" in everything
    assert [word for word in ("98765", "Werewolf", "Thieves", "Treachery") if word in everything] == []


def test_a_change_to_secrets_alone_makes_no_new_version(master, player):
    master.set(luck=5, private_notes="Werewolf", reputation=(Reputation("Thieves"),))
    assert player.merge(master.send()).old


def test_secrets_stay_through_a_merge_and_an_update(master, player):
    keep_secrets(master)
    before = master.sheet
    player.merge(master.send(for_player=False))
    assert player.sheet == before.without_secrets()
    player.set(gold=1, private_notes="Mine", luck=9)
    master.merge(player.send(for_player=False))
    assert master.sheet == replace(before, gold=1)
    transfer.import_files(master.desk, [edited(player.send(), gold=2)], update=True)
    assert master.sheet == replace(before, gold=2)


def test_ranks_that_nothing_explains_are_pointed_out(master, player):
    sheet = advancement.bought(replace(player.sheet, reserve=99), "blades:sword")
    sheet = with_changes_noted(sheet, replace(sheet, advances=sheet.advances | {"riding": 2}), "2026-01-01")
    player.set(advances=sheet.advances, history=sheet.history)
    merge, rank = master.merge(player.send()), START.rank("riding").total
    assert merge_report.doubts(merge) == [
        f"Riding goes from {rank} to {rank + 2}, and no advancement roll explains +2"
    ]
    assert (
        merge_report.incoming(merge)[-1].new
        == f"2026-01-01 · Changed by hand: Riding from {rank} to {rank + 2}"
    )


def test_changes_by_hand_in_a_row_make_one_line_or_none():
    sheet = START
    for gold, lines in ((11, [(10, 11)]), (12.5, [(10, "12.5")]), (10, [])):
        sheet = with_changes_noted(sheet, replace(sheet, gold=gold), "2026-01-01")
        assert [(deed.details["old"], deed.details["new"]) for deed in sheet.history] == lines


def test_the_command_lists_conflicts_and_changes_nothing_unless_told_which_side_wins(master, player):
    master.set(gold=15)
    player.set(gold=7, reserve=1)
    command = ("import", player.send(), "--merge", "--library", master.path)
    ran = coema(*command)
    assert (ran.status, master.sheet.reserve) == (2, 0)
    assert "conflict in Gold: 15 in the library, 7 in the file" in ran.err
    assert coema(*command, "--update").status == 2
    assert coema("import", command[1], "--prefer", "file").status == 2
    assert "Gold: 15 → 7" in coema(*command, "--prefer", "file").out
    assert (master.sheet.gold, master.sheet.reserve) == (7, 1)
    assert "Nothing new" in coema(*command).out


def test_an_edited_file_that_was_taken_whole_is_not_undone_by_another_copy_of_it(master):
    file = master.send()
    transfer.import_files(master.desk, [edited(file, gold=5)], update=True)
    assert conflicts(master, edited(file, gold=6)) == [("Gold", "5", "6", 1)]
    master.merge(edited(file, notes="new"))
    assert (master.sheet.gold, master.sheet.notes) == (5, "new")


def test_but_a_file_that_goes_on_from_it_brings_only_its_later_edits(master):
    file = edited(master.send(), gold=5)
    transfer.import_files(master.desk, [file], update=True)
    master.set(gold=7)
    master.merge(file, edited(file, notes="new"))
    assert (master.sheet.gold, master.sheet.notes) == (7, "new")


def test_the_damage_of_a_shield_in_the_pack_travels(master, player):
    shield = Item("Shield", 3, gear="shield:wood")
    for damage in (0, 4):
        master.set(items=(replace(shield, damage=damage),))
        player.merge(master.send())
        assert [item.damage for item in player.sheet.items] == [damage]

from dataclasses import replace

import pytest

from coema_desktop.play import characters
from coema_desktop.play.exchange import transfer
from coema_desktop.play.exchange.lineage import SENDER, sender
from coema_desktop.rules.coema.items import Item
from coema_desktop.ui.dialogs.exchange.importing import import_paths
from coema_desktop.ui.shell.options import OptionsDialog
from coema_desktop.words.coema.campaign.history import deed_text
from tests.play.exchange.copies import Copy, edited
from tests.table import diper
from tests.ui.dialogs.steps import cells, dialog, dialogs
from tests.ui.driving import click, find, sees


@pytest.fixture
def hero(desk):
    return characters.create(desk, diper(gold=10, luck=3, items=()))


@pytest.fixture
def player(desk, hero, tmp_path):
    transfer.export_to(desk, hero, tmp_path / "first.json", for_player=True)
    copy = Copy(tmp_path, "player", tmp_path / "first.json")
    copy.desk.set_setting(SENDER, "<b>Giulia")
    yield copy
    copy.desk.close()


def change(desk, hero, **values):
    characters.edit(desk, hero, lambda sheet: replace(sheet, **values))
    return characters.load(desk, hero)


def test_a_file_says_what_it_brings_and_merges_in_one_undo_step(window, desk, hero, player):
    before = change(desk, hero, notes="Cursed")
    player.set(wounds={"torso": 3}, items=(Item("Rope"),))
    import_paths(window, window, [player.send()])
    question = dialog("Changes to “SiR Diper”")
    assert sees(question, "From <b>Giulia · Today")
    assert cells(find(question, "Coming in")) == [["Wounds · Torso", "0", "3"], ["Items", "—", "Rope"]]
    click(question, "Merge")
    assert characters.load(desk, hero) == replace(before, wounds={"torso": 3}, items=(Item("Rope"),))
    click(find(window, "Merged: SiR Diper"), "Undo")
    assert characters.load(desk, hero) == before


@pytest.mark.parametrize(("answer", "gold"), [("Mine: 15", 15), ("The file’s: 7", 7), ("Added up: 12", 12)])
def test_a_conflict_has_to_be_answered_and_only_once(window, desk, hero, player, answer, gold):
    change(desk, hero, gold=15)
    player.set(gold=7)
    import_paths(window, window, [file := player.send()])
    question = dialog("Changes to")
    assert sees(question, "It was 10")
    assert not question.accept_button.isEnabled()
    click(question, answer)
    click(question, "Merge")
    assert characters.load(desk, hero).gold == gold
    import_paths(window, window, [file])
    assert [each.windowTitle() for each in dialogs()] == (
        [] if gold == 7 else ["Nothing new for “SiR Diper”"]
    )


def test_a_flood_of_changes_is_listed_in_part_and_merged_whole(window, desk, hero, player):
    player.set(items=tuple(Item(f"Thing {n}") for n in range(230)))
    import_paths(window, window, [player.send()])
    question = dialog("Changes to")
    assert len(cells(find(question, "Coming in"))) == 200
    assert sees(question, "And 30 more changes.")
    click(question, "Merge")
    assert characters.load(desk, hero).items == player.sheet.items


def test_two_files_of_one_character_are_shown_in_turn_and_undone_together(window, desk, hero, player):
    files = []
    for gold in (7, 5):
        player.set(gold=gold)
        files.append(player.send())
    import_paths(window, window, files)
    for row in (["Gold", "10", "7"], ["Gold", "7", "5"]):
        assert cells(find(dialog("Changes to"), "Coming in")) == [row]
        click(dialog("Changes to"), "Merge")
    assert characters.load(desk, hero).gold == 5
    desk.undo()
    assert characters.load(desk, hero).gold == 10


def test_an_old_kind_of_file_can_be_answered_all_at_once_and_its_ranks_are_pointed_out(
    window, desk, hero, player
):
    import_paths(window, window, [edited(player.send(), lineage=None, gold=1, advances={"riding": 1})])
    question = dialog("Changes to")
    assert sees(question, "every difference is asked about")
    assert sees(question, "no advancement roll explains +1")
    click(question, "All the file’s")
    click(question, "Merge")
    assert (characters.load(desk, hero).gold, characters.load(desk, hero).luck) == (1, 3)


def test_what_was_changed_by_hand_in_a_file_enters_the_history(window, desk, hero, player):
    import_paths(window, window, [edited(player.send(), gold=99)])
    assert sees(dialog("Changes to"), "edited afterwards")
    click(dialog("Changes to"), "Merge")
    assert list(map(deed_text, characters.load(desk, hero).history)) == [
        "Changed by hand: gold coins from 10 to 99"
    ]


def test_private_notes_are_out_of_sight_until_wanted(qtbot, window, desk, hero):
    page = window.go("characters", hero).sheet.page
    assert not page.private_notes.isVisible()
    page.scroller.verticalScrollBar().setValue(9999)
    click(page, "Add private notes")
    qtbot.keyClicks(page.private_notes, "A werewolf")
    page.commit()
    assert characters.load(desk, hero).private_notes == "A werewolf"
    desk.undo()
    qtbot.waitUntil(lambda: not page.private_notes.toPlainText())


def test_the_name_on_ones_files_is_an_option(qtbot, window, desk):
    OptionsDialog(window).open()
    field = find(dialog("Options"), "Your name")
    field.selectAll()
    qtbot.keyClicks(field, "Marco")
    click(dialog("Options"), "Close")
    assert sender(desk) == "Marco"

import pytest
from PySide6.QtWidgets import QApplication, QListWidget, QScrollArea

from coema_desktop.play import characters, parties
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.operation import ENCOUNTER, document_of
from coema_desktop.ui.games.coema.campaign.member import MASK
from coema_desktop.ui.games.coema.game import CoemaUi
from coema_desktop.ui.screens.parties import overview
from tests.play.exchange.copies import sheet_for
from tests.table import diper, guard, ilaria
from tests.ui.driving import click, click_row, fill, find, press, sees, settle, texts, visible
from tests.ui.games.coema.campaign.steps import begin_adventure, dialog_of, leave, make_party, pick


@pytest.fixture
def ids(desk):
    sheets = (ilaria(name="Ilaria", drain={"VOL": 3}), diper(wounds={"left_arm": 3}), guard())
    return [characters.create(desk, sheet) for sheet in sheets]


def test_one_click_gathers_the_players(window, desk, ids):
    screen = make_party(window)
    assert document_of(desk.record(screen.record))["members"] == ids[:2]
    assert {"Ilaria", "7/10", "SiR Diper", "29/32", "↓ 5"} <= set(texts(screen))
    press(window, "Ctrl+Z")
    assert sees(screen, "No parties yet")


@pytest.mark.parametrize("games", [1, 2])
def test_ctrl_n_makes_a_party(window, desk, ids, games):
    if games == 2:
        characters.create(desk, sheet_for("d20"))
    make_party(window)
    press(window, "Ctrl+N")
    if games == 2:
        menu = QApplication.activePopupWidget()
        menu.setActiveAction(menu.actions()[0])
        press(menu, "Return")
    assert find(dialog_of(window), "Members", QListWidget)
    assert len(desk.rows("party")) == 2


def test_with_no_marks_the_end_of_an_adventure_says_how_to_give_one(window, ids):
    screen = make_party(window)
    click(screen, "End the adventure…")
    dialog = dialog_of(window)
    assert (dialog.accept_button.text(), sees(dialog, "Nobody has a mark")) == ("End the adventure", True)
    leave(dialog, "Cancel")
    pick(window, "Commands for SiR Diper", "Advancement…")
    click(dialog := dialog_of(window), "Mark Blades (Sword)")
    leave(dialog, "Close")
    click(screen, "End the adventure…")
    dialog = dialog_of(window)
    assert (dialog.accept_button.text(), sees(dialog, "Nobody has a mark")) == ("Roll the marks", False)


def test_luck_is_masked_until_revealed_and_again_after_leaving(window, dice, desk, ids):
    screen = make_party(window)
    dice.load(4, 1)
    report = begin_adventure(window, "La torre")
    assert not any(letter.isdigit() for text in report for letter in text)
    assert [characters.load(desk, id).luck for id in ids] == [4, 1, 0]
    assert texts(screen).count(MASK) == 2
    assert sees(screen, "La torre · Day 1")
    click(screen, "Show luck")
    assert MASK not in texts(screen)
    assert "4" in texts(screen.overview.roster.cards[ids[0]])
    window.go("characters")
    assert texts(window.go("parties")).count(MASK) == 2


def test_renaming_and_changing_members(window, desk, ids):
    screen = make_party(window)
    fill(screen, "Name of the party", "<b>I & Noi</b>")
    click(screen, "Members…")
    dialog = dialog_of(window)
    for name in ("Guardia", "Ilaria"):
        click_row(find(dialog, "Members", QListWidget), name)
    leave(dialog, "Done")
    party = parties.load(desk, screen.record)
    assert (party.name, party.members) == ("<b>I & Noi</b>", tuple(ids[1:]))
    pick(screen, "Commands for Guardia", "Remove from the party")
    assert list(screen.overview.roster.cards) == [ids[1]]
    click(window, "Undo")
    assert list(screen.overview.roster.cards) == ids[1:]


def test_deleting_can_be_undone(window, desk, ids):
    screen = make_party(window)
    pick(screen, "More", "Delete")
    assert (desk.rows(parties.PARTY), sees(screen, "No parties yet")) == ([], True)
    click(window, "Undo")
    assert sees(screen, "SiR Diper")


def test_a_member_in_the_bin_or_damaged_does_not_spoil_the_party(window, desk, ids):
    screen = make_party(window)
    desk.delete(ids[0])
    assert not sees(screen, "Ilaria")
    desk.undo()
    with desk.operation() as operation:
        operation.write(operation.get(ids[1]), "SiR Diper", {"format": "?"})
    assert sees(screen, "Ilaria")
    assert list(screen.overview.roster.cards) == [ids[0]]


def test_an_encounter_starts_with_the_party_in_one_step(window, desk, ids):
    click(make_party(window), "New encounter")
    (row,) = desk.rows(ENCOUNTER)
    encounter = Encounter(desk, row.id)
    assert (list(encounter.links.values()), window.current.record) == (ids[:2], row.id)
    encounter.close()
    desk.undo()
    assert desk.rows(ENCOUNTER) == []


def test_printing_takes_every_member(window, ids, monkeypatch):
    printed = []
    monkeypatch.setattr(
        overview, "print_sheets", lambda _parent, desk, ids: printed.extend(map(desk.record, ids))
    )
    make_party(window)
    press(window, "Ctrl+P")
    assert [sheet.name for sheet in printed] == ["Ilaria", "SiR Diper"]


@pytest.mark.parametrize("count", [1, 4, 6])
def test_a_usual_party_needs_no_scrolling(window, desk, count):
    for number in range(count):
        characters.create(desk, diper(name=f"Cavaliere dal nome lunghissimo {number}"))
    window.resize(1280, 660)
    screen = make_party(window)
    settle()
    (area,) = visible(screen.overview.roster, QScrollArea)
    assert (area.verticalScrollBar().maximum(), window.width()) == (0, 1280)
    assert area.widget().width() <= area.viewport().width()


def test_a_party_is_shown_as_its_own_game_shows_it(window, desk, ids):
    screen = make_party(window)
    first = screen.record
    with desk.operation() as operation:
        other = operation.add(parties.PARTY, system="d20").id
        parties.write(operation, other, parties.Party("Gli altri"))
    window.go("parties", other)
    assert sees(screen, "0 members")
    assert not sees(screen, "Show luck")
    window.go("parties", first)
    assert sees(screen, "Show luck")


def test_a_game_with_no_cards_of_its_own_gets_plain_ones(window, ids, monkeypatch):
    monkeypatch.delattr(CoemaUi, "party_view")
    screen = make_party(window)
    assert sees(screen.overview.roster.cards[ids[1]], "29/32 HP")
    pick(screen, "Commands for Ilaria", "Remove from the party")
    assert list(screen.overview.roster.cards) == [ids[1]]


def test_the_menu_does_not_repeat_the_buttons(window, ids):
    click(make_party(window).overview, "More")
    menu = QApplication.activePopupWidget()
    offered = [each.text().partition("\t")[0] for each in menu.actions() if each.text()]
    menu.close()
    assert offered == ["Print the party…", "Send everybody their sheet…", "Rename", "Delete"]

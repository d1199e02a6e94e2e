"""The game last chosen is offered first, wherever something new is made."""

from coema_desktop.play import bestiary, characters, parties
from coema_desktop.play.my_game import my_game, remember
from coema_desktop.words.freeform.forms import new_sheet
from tests.table import diper
from tests.ui.driving import choose, click, find_all, press, sees
from tests.ui.games.coema.campaign.steps import dialog_of, leave, pick


def games_of(desk, type):
    return [row.system for row in desk.rows(type)]


def test_everything_new_is_of_the_game_last_chosen(window, desk):
    pick(window.go("characters"), "New character", "New sheet: Kairon")
    click(window.go("parties"), "Make a party of all the players")
    click(window.go("bestiary"), "New creature")
    click(window.go("adventures"), "New adventure")
    click(window.go("encounters"), "Start an encounter")
    window.go("rules")
    press(window, "Ctrl+N")
    assert games_of(desk, "character") == ["kairon", "kairon"]
    assert [games_of(desk, type) for type in ("party", "creature", "adventure", "encounter")] == [
        ["kairon"]
    ] * 4
    assert len(parties.load(desk, desk.rows("party")[0].id).members) == 1


def test_a_master_of_the_default_game_is_asked_nothing(window, desk):
    characters.create(desk, diper())
    assert not find_all(window.go("bestiary"), "Rule set")
    click(window.go("parties"), "New party")
    leave(dialog_of(window), "Done")
    assert games_of(desk, "party") == ["coema"]
    window.open_options()
    assert not sees(dialog_of(window), "The game I play")


def test_the_options_and_the_bestiary_change_it(window, desk):
    characters.create(desk, new_sheet("d20", "Ada"))
    screen = window.go("bestiary")
    assert screen.shelf.offered() == [each.key for each in bestiary.listing(desk, system="d20")]
    choose(screen, "Rule set", "CoeMa")
    assert (my_game(desk), "guard" in screen.shelf.offered()) == ("coema", True)
    window.open_options()
    choose(dialog_of(window), "The game I play", "Opposed d20")
    assert my_game(desk) == "d20"


def test_a_party_of_another_game_lists_its_own_characters(window, desk):
    characters.create(desk, diper())
    characters.create(desk, new_sheet("rolemaster", "Naug"))
    pick(window.go("parties"), "New party", "New party: Rolemaster")
    dialog = dialog_of(window)
    assert not sees(dialog, "There are no characters yet")
    assert [row.name for row in dialog._rows] == ["Naug"]


def test_a_setting_that_names_no_game_gives_way_to_the_characters(desk):
    remember(desk, "chess")
    assert my_game(desk) == "coema"
    characters.create(desk, new_sheet("kairon", "Nives"))
    assert my_game(desk) == "kairon"

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from coema_desktop import i18n
from coema_desktop.play import bestiary, characters, encounters, parties
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.rules.master import Note
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.ui.fight.arrivals.dialog import choose_arrivals
from tests.table import diper, guard, ilaria
from tests.ui.driving import choose, click, click_row, fill, find, press, sees, type_text


def join(encounter, arrivals):
    action, links = encounter.joining(arrivals)
    encounter.perform(action, links=links)


def cast(encounter):
    return [(each.name, each.side) for each in encounter.fight.combatants.values()]


def rows(dialog):
    model = dialog.shelf.model()
    return {model.index(n).data(): model.index(n) for n in range(model.rowCount())}


@pytest.fixture
def encounter(desk, dice):
    return Encounter(desk, encounters.create(desk), dice)


@pytest.fixture
def ask(qtbot, window, encounter):
    def ask(into=encounter):
        dialog = choose_arrivals(window, window, into, lambda arrivals: join(into, arrivals))
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return ask


@pytest.mark.parametrize(
    ("language", "keys", "name"),
    [("it", "4 gua\n", "Guardia"), ("it", "4 guardie\n", "Guardia"), ("en", "wolves x4\n", "Wolf")],
)
def test_a_number_and_a_few_letters_bring_numbered_creatures(ask, encounter, language, keys, name):
    with i18n.speaking(language):
        type_text(ask().focusWidget(), keys)
    assert cast(encounter) == [(f"{name} {n}", "foes") for n in (1, 2, 3, 4)]


def test_commas_bring_several_and_keys_set_them_apart(ask, encounter, desk):
    id = characters.create(desk, diper())
    dialog = ask()
    type_text(dialog.search, "2 gua, dip")
    press(dialog, "Ctrl+D")
    type_text(dialog.search, "wolf")
    press(dialog, "Ctrl+I")
    press(dialog, "Return")
    figures = encounter.fight.combatants.values()
    assert [(each.name, each.side, each.real_dice, each.hidden) for each in figures] == [
        ("Guard 1", "foes", False, False),
        ("Guard 2", "foes", False, False),
        ("SiR Diper", "party", True, False),
        ("Wolf", "foes", False, True),
    ]
    assert list(encounter.links.values()) == [id]

    later = Encounter(desk, encounters.create(desk))
    type_text(ask(later).search, "dip\n")
    assert later.fight["sir_diper"].real_dice


def test_clicks_count_and_a_side_takes_any_name(ask, encounter):
    dialog = ask()
    for name in ("Orc", "Orc", "Bear", "Troll"):
        click_row(dialog.shelf, name)
    click(find(dialog, "Troll"), "Leave out")
    choose(find(dialog, "Bear"), "Side", "Party")
    side = find(find(dialog, "Orc"), "Side").lineEdit()
    side.selectAll()
    type_text(side, "Red <clan>")
    click(dialog, "Add 3")
    assert cast(encounter) == [("Orc 1", "Red <clan>"), ("Orc 2", "Red <clan>"), ("Bear", "party")]


def test_a_party_brings_those_who_are_not_here_yet(ask, encounter, desk):
    here, away, gone = (characters.create(desk, s) for s in (diper(), ilaria(), guard(name="Gone")))
    parties.create(desk, [here, away, gone], "Company")
    desk.delete(gone)
    join(encounter, [Arrival(diper(), "party", character=here)])
    dialog = ask()
    assert not dialog.shelf.model().flags(rows(dialog)["SiR Diper"])
    type_text(dialog.search, "comp\n")
    assert sorted(encounter.links.values()) == [here, away]


def test_a_copy_is_not_linked_to_its_sheet(ask, encounter, desk):
    characters.create(desk, diper())
    dialog = ask()
    type_text(dialog.search, "dip,")
    click(dialog, "As a copy")
    click(dialog, "Add")
    assert (cast(encounter), encounter.links) == ([("SiR Diper", "party")], {})


def test_one_who_fights_elsewhere_says_so_and_joins_a_running_fight_as_a_copy(ask, encounter, desk):
    id = characters.create(desk, diper())
    other = Encounter(desk, encounters.create(desk, "Bridge"))
    join(other, [Arrival(diper(), "party", character=id)])
    for fight in (other, encounter):
        fight.perform(Note(text="It begins"))
    dialog = ask()
    assert "Now fighting in “Bridge”" in rows(dialog)["SiR Diper"].data(Qt.AccessibleDescriptionRole)
    type_text(dialog.search, "dip\n")
    assert (cast(encounter), encounter.links) == ([("SiR Diper", "party")], {})


def test_only_sheets_of_the_fights_rules_are_offered(ask, desk):
    characters.create(desk, diper())
    dialog = ask(Encounter(desk, encounters.create(desk, system=SYSTEMS["kairon"])))
    assert list(rows(dialog))[-3:] == ["Sample foes", "Goblin", "Troll"]
    assert "Drake" in rows(dialog) and "Guard" not in rows(dialog)
    type_text(dialog.search, "diper")
    assert sees(dialog, "Nobody found")


def test_enter_on_an_unknown_name_adds_nobody(ask, encounter):
    dialog = ask()
    fill(dialog, "Number and name, such as 4 guards", "3 zzzz\n", leave=False)
    assert dialog.isVisible()
    assert not cast(encounter)


def test_the_arrows_choose_and_the_masters_guard_replaces_ours(ask, encounter, desk):
    bestiary.edit(desk, "guard", lambda sheet: replace(sheet, shield="iron"))
    dialog = ask()
    type_text(dialog.search, "2 ")
    press(dialog, "Down")
    press(dialog, "Return")
    assert [each.sheet.shield for each in encounter.fight.combatants.values()] == ["iron", "iron"]


def test_naming_one_who_is_here_already_brings_nobody_else(ask, encounter, desk):
    id = characters.create(desk, guard(name="Wol"))
    join(encounter, [Arrival(guard(name="Wol"), "party", character=id)])
    type_text(ask().search, "wol\n")
    assert cast(encounter) == [("Wol", "party")]


@pytest.mark.parametrize("pasted", [False, True])
def test_an_unknown_name_is_reported_and_the_others_are_picked(window, desk, encounter, ask, pasted):
    characters.create(desk, guard(name="Ugolino"))
    dialog = ask()
    if pasted:
        dialog.search.insert("stregone, bear, ugolino")
    else:
        type_text(dialog.search, "stregone, bear, ugolino")
    assert sees(dialog, "Nobody is called “stregone”.")
    press(dialog, "Return")
    assert [name for name, _side in cast(encounter)] == ["Bear", "Ugolino"]
    assert sees(window, "Nobody is called “stregone”.")


def test_mago_finds_the_mages_of_the_bestiary(ask):
    with i18n.speaking("it"):
        dialog = ask()
        type_text(dialog.search, "mago")
        assert set(rows(dialog)) == {"Fattucchiere", "Piromante"}

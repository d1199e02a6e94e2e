import json
from functools import partial

import pytest

from coema_desktop.formats.reading import read_file
from coema_desktop.play.exchange import transfer
from coema_desktop.play.replay import replay
from coema_desktop.rules.breakage.inventory import destroyed, things_of
from coema_desktop.rules.breakage_tables import Tables
from coema_desktop.ui.games.freeform.fight.stage import FreeformStage
from tests.freeform import warrior
from tests.rolemaster_files import CRITICAL, WEAPON, as_csv
from tests.table import CASES
from tests.ui.dialogs.steps import dialog, name_file
from tests.ui.driving import choose, click, fill, find, sees, settle, type_text
from tests.ui.fight.steps import Master

TOWER = CASES / "replay" / "rolemaster-tower.json"


def declare(window, name, parry=None, **phases):
    for phase, deed in phases.items():
        choose(window, f"{name}: {phase.capitalize()} phase", deed)
    if parry:
        fill(window, f"{name}: Parry", parry)


def look_up(master, row, cell, **effects):
    assert sees(master.window, row)
    type_text(master.window.focusWidget(), cell)
    master.enter(*effects.pop("face", ()))
    if effects:
        for name, value in effects.items():
            fill(master.window, name.replace("_", " ").capitalize(), value)
        master.enter()


def test_the_tutorials_two_rounds(window):
    jax, naug, ogre = (c.sheet for c in read_file(TOWER).encounter().start.combatants.values())
    master = Master.opening(window, [jax, naug], [ogre])

    declare(window, "Jax", 60, snap="Draw a weapon")
    declare(window, "Naug", normal="—", deliberate="Manoeuvre")
    declare(window, "Ogre", snap="Move")
    choose(window, "Ogre: Against", "Jax")
    master.enter(6, 5, 3, 4, 4, 4)
    assert [master.fight[id].initiative for id in master.fight.order] == [16, 9, 7]
    master.enter()
    master.enter()
    assert "Snap phase: Ogre moves 3 m (20%)" in master.log()[0]
    master.enter(58)
    look_up(master, "Row 28, armour type 3", "-")
    master.enter(47)
    look_up(master, "Row 32, armour type 5", "-")
    master.enter()
    assert "Deliberate phase: Naug, Manoeuvre (100%)" in master.log()[0]

    declare(window, "Jax", 30, deliberate="Spada")
    declare(window, "Naug", deliberate="Martello", snap="Draw a weapon", normal="Move")
    declare(window, "Ogre", snap="Clava")
    master.enter(3, 3, 7, 7, 5, 4)
    assert [master.fight[id].initiative for id in master.fight.order] == [14, 11, 10]
    master.enter()
    master.enter(52)
    look_up(master, "Row 67", "3")
    master.enter()
    click(window, "Rear")
    master.enter(97, 40)
    assert "Deliberate phase 10 − Activity 40 + Rear 35" in master.log()[0]
    look_up(master, "Row 150", "30EK", face=[88], more_hits=20, stunned=3, bleeding=4)
    master.enter(57)
    look_up(master, "Row 87", "12BS", face=[73], more_hits=6, stunned=3, no_parry=1, penalty=40)
    master.enter(5, 5, 5, 5, 5, 5)

    expected = json.loads(TOWER.with_suffix(".expected.json").read_text())["state"]
    assert {c.name.lower(): c.hp for c in master.fight.combatants.values()} == {
        id: state["hp"] for id, state in expected.items()
    }
    assert all(tag in master.row("Ogre") for tag in ("Stunned 5", "No parry", "Bleeding 4", "Penalty −40"))


@pytest.fixture
def duel(window):
    return Master.opening(window, [warrior()], [warrior("Bea")])


def test_the_grid_never_passes_the_whole_round(window, duel):
    declare(window, "Ugo", snap="Draw a weapon", deliberate="Move")
    fill(window, "Ugo: Deliberate phase %", "80")
    assert [find(window, f"Ugo: {phase} phase %").value() for phase in ("Snap", "Normal")] == [20, 60]
    with pytest.raises(AssertionError, match="cannot be chosen"):
        declare(window, "Ugo", snap="Change weapon")


def test_the_turn_waits_for_the_cell_and_refuses_nonsense(window, duel):
    duel.enter(9, 9, 1, 1)
    duel.enter(37)
    assert not find(window, "Next turn").isEnabled()
    fill(window, "Cell", "12XY", leave=False)
    assert sees(window, "“12XY” is not a cell")


def test_a_fumble_and_a_breakage_warning(window):
    master = Master.sample(window, "rolemaster")
    master.enter(9, 9, 5, 5, 1, 1)
    master.enter(3)
    assert "Fumble" in master.log()[0]
    master.enter(11)
    assert "check whether “Warhammer” breaks" in master.log()[0]


def test_effects_are_dealt_and_lifted_by_hand(window, duel):
    duel.enter(9, 9, 1, 1)
    click(window, "Effects")
    fill(window, "Stunned", 1)
    duel.enter()
    duel.keys("N")
    assert find(window, "Stunned: lose the attack")
    duel.menu("Bea", "Lift “Stunned”")
    assert find(window, "Attack!")


def test_imported_tables_are_read_and_travel_with_the_fight(window, duel, tmp_path):
    for name, rows in (("sword.csv", WEAPON), ("slash.csv", CRITICAL)):
        (tmp_path / name).write_text(
            as_csv([["Le mie tabelle"], [], *rows], ";"), encoding="cp1252", newline=""
        )
    click(window, "Tables…")
    tables = dialog("Rolemaster tables")
    click(tables, "Import…")
    name_file(tmp_path / "sword.csv")
    assert sees(dialog("sword.csv"), "4 rows read.")
    click(dialog("sword.csv"), "Import")
    tables.reject()
    window.import_paths([tmp_path / "slash.csv"])
    click(dialog("slash.csv"), "Import")

    duel.enter(9, 9, 1, 1)
    assert find(window, "Chance").text() == "90%"
    duel.enter(37, 73)
    assert "Più giù, sulla coscia." in duel.log()[0]
    assert (duel["Bea"].hp, duel["Bea"].sheet.penalty) == (50 - 18, 40)

    exported = tmp_path / "duel.json"
    transfer.export_to(window.desk, duel.controller.encounter.id, exported)
    contents = read_file(exported)
    assert [c.hp for c in replay(contents.encounter(), contents.place).fight.combatants.values()] == [50, 32]


def test_a_table_with_a_bad_row_is_imported_only_knowingly(window, tmp_path):
    window.go("characters")
    (tmp_path / "sword.csv").write_text(as_csv([*WEAPON, ["01-mar", *"1" * 20]]), newline="")
    window.import_paths([tmp_path / "sword.csv"])
    preview = dialog("sword.csv")
    assert "Row 6" in find(preview, "Errors and warnings").item(0).text()
    assert not preview.accept_button.isEnabled()
    click(preview, "Leave out the 1 row in error")
    click(preview, "Import")
    assert window.desk.undo_label == "Import “Spada”"


def test_an_ended_fight_announces_no_next_round(window, duel):
    duel.enter(9, 9, 1, 1)
    duel.keys("N", "N")
    assert sees(window, "Round 2") and sees(window, "Tables…")
    duel.keys("Ctrl+E")
    click(duel.dialog(), "End the fight")
    stage = duel.window.current.board.findChild(FreeformStage)
    assert sees(stage, "The fight is over")
    assert not sees(stage, "Round") and not sees(stage, "Tables…")
    assert stage.main.width() < stage.width() / 2


def test_one_whose_only_weapon_broke_is_told_so(window, duel):
    duel.enter(9, 9, 1, 1)
    id = duel.controller.actor.id
    assert sees(window, "This weapon has no table")
    (weapon,) = (thing for thing in things_of(duel.fight[id].sheet, Tables()) if thing.kind == "weapon")
    duel.controller.encounter.edit_sheet(id, partial(destroyed, thing=weapon))
    settle()
    assert sees(window, "No weapon can be used") and not sees(window, "This weapon has no table")

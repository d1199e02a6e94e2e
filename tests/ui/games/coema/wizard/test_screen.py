from dataclasses import replace
from itertools import permutations

from pypdf import PdfReader
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from coema_desktop import i18n
from coema_desktop.errors import UserError
from coema_desktop.play import characters
from coema_desktop.play.coema.creation.draft import STEPS
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.play.desk import Desk
from coema_desktop.rules.coema.creation import broken_rules
from coema_desktop.ui.shell.window import MainWindow
from coema_desktop.ui.widgets.tab_order import controls
from tests.table import diper
from tests.ui.dialogs.steps import name_file
from tests.ui.driving import choose, click, fill, find, press, sees, shown, type_text, visible
from tests.ui.games.coema.wizard.steps import create_diper, go_to


def only_character(desk):
    (row,) = desk.rows("character")
    return characters.load(desk, row.id)


def test_sir_diper_comes_out_exactly_as_his_file(window, wizard, desk):
    id = create_diper(window)
    assert replace(characters.load(desk, id), uid="") == diper(uid="")
    assert window.current.record == id
    assert window.go("wizard").bench.draft.is_blank
    assert Workbench(desk).draft.is_blank


def test_four_clicks_lead_from_an_archetype_to_a_pdf(window, wizard, dice, tmp_path):
    dice.load(7)
    for name in ("Knight", "Go to the summary", "Create and print", "Save PDF…"):
        click(window, name)
    name_file(tmp_path / "sheet.pdf")
    sheet = only_character(window.desk)
    assert (sheet.profession.name, sheet.gold) == ("Knight", 7)
    assert sheet.name in PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text()


def test_a_random_character_keeps_the_name_and_race_given(window, wizard, dice):
    fill(wizard, "Name", '<b>Ugo & "C"</b>')
    choose(wizard, "Race", "Halfling")
    dice.load(12345)
    click(wizard, "Random character")
    race = wizard.bench.race
    click(wizard, "Go to the summary")
    assert sees(wizard, '<b>Ugo & "C"</b>, Halfling')
    click(wizard, "Create the character")
    assert broken_rules(only_character(window.desk), race) == []


def test_the_keyboard_alone_makes_a_character(window, wizard):
    def keys(*sequence):
        for each in sequence:
            if each.startswith(":"):
                type_text(QApplication.focusWidget(), each[1:])
            else:
                press(window, each)

    keys("Return", ":Lapo", "Return")
    keys(":8", "Tab", ":8", "Tab", ":7", "Tab", "Up", "Up", "Tab", ":7", "Return")
    keys(":Guide", "Tab", ":Tra", "Tab", ":Rid", "Tab", ":Perc", "Return")
    keys(":4", "Alt+Left", "Alt+Right", "Return", "Return", ":9", "Return", "Return")
    sheet = only_character(window.desk)
    assert (sheet.name, list(sheet.characteristics.values())) == ("Lapo", [8, 8, 7, 7, 7])
    assert (sheet.gifts, sheet.skills, sheet.gold) == (("tracking", "riding", "perception"), {"thrown": 4}, 9)


def test_the_draft_survives_closing_the_wizard_and_the_application(qtbot, window, wizard, tmp_path):
    fill(wizard, "Name", "Łucja")
    click(wizard, "Next")
    fill(wizard, "Strength", 9)
    press(wizard, "Esc")
    assert not wizard.isVisible()
    window.go("wizard")
    fill(wizard, "Will", 11, leave=False)

    reopened = Desk(tmp_path / "library.sqlite")  # as after a crash: nothing was closed
    later = shown(qtbot, MainWindow(reopened))
    again = later.go("wizard")
    assert sees(again, "Step 2 of 7")
    assert (again.bench.sheet.name, again.bench.sheet.characteristics) == (
        "Łucja",
        {"FOR": 9, "COS": 5, "PRO": 5, "INT": 5, "VOL": 11},
    )
    later.close()
    reopened.close()


def test_a_discarded_draft_comes_back(window, warrior, desk):
    go_to(warrior, "skills")
    before = warrior.bench.draft
    click(warrior, "Discard the draft")
    assert sees(warrior, "Type a name")
    assert Workbench(desk).draft.is_blank
    click(window, "Undo")
    assert Workbench(desk).draft == before


def test_undo_works_from_inside_a_field_and_across_pages(wizard):
    name = fill(wizard, "Name", "Lapo")
    click(wizard, "Next")
    strength = fill(wizard, "Strength", 12, leave=False)
    press(wizard, "Ctrl+Z")
    assert strength.value() == 5
    press(wizard, "Ctrl+Z")
    assert name.isVisible()
    assert name.text() == ""
    press(wizard, "Ctrl+Shift+Z")
    press(wizard, "Ctrl+Shift+Z")
    assert (wizard.bench.sheet.name, strength.value()) == ("Lapo", 12)


def test_going_back_in_any_order_rechecks_and_loses_nothing(warrior):
    changes = {
        "profile": lambda: choose(warrior, "Race", "Elf"),
        "characteristics": lambda: fill(warrior, "Constitution", 3),
        "profession": lambda: click(warrior, "Mage"),
    }
    before = warrior.bench.sheet
    for order in permutations(changes):
        for step in order:
            go_to(warrior, step)
            changes[step]()
        go_to(warrior, "skills")
        assert sees(warrior, "6 points too many")
        assert not find(warrior, "Next").isEnabled()
        go_to(warrior, "summary")
        for reason in ("allows Strength up to 8", "Resistances: take back 6", "Choose a starting realm"):
            assert sees(warrior, reason)
        assert not find(warrior, "Create the character").isEnabled()
        assert (warrior.bench.sheet.skills, warrior.bench.sheet.items) == (before.skills, before.items)
        for _step in order:
            press(warrior, "Ctrl+Z")
        assert warrior.bench.sheet == before


def test_a_failure_to_save_is_told_and_the_work_goes_on(wizard, desk, monkeypatch):
    def refuse(_key, _value):
        raise UserError("The disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(desk, "set_setting", refuse)
        fill(wizard, "Name", "Lapo")
        assert sees(wizard, "Draft not saved: The disk is full")
    click(wizard, "Next")
    assert sees(wizard, "Draft saved")
    assert Workbench(desk).sheet.name == "Lapo"


def test_every_page_fits_a_small_laptop_in_italian_and_names_its_controls(window, dice):
    with i18n.speaking("it"):
        window.resize(1280, 660)
        wizard = window.go("wizard")
        dice.load(4)
        click(wizard, "Guerriero")
        for step in STEPS:
            (area,) = visible(wizard, QScrollArea)
            assert area.widget().minimumSizeHint().width() <= area.viewport().width(), step
            assert all(each.accessibleName() for each in controls(area.widget())), step
            if step != "summary":
                click(wizard, "Avanti")
        assert find(wizard, "Crea il personaggio", QAbstractButton).isEnabled()
        assert window.size().toTuple() == (1280, 660)

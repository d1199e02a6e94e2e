import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QListWidget

from coema_desktop import i18n
from coema_desktop.play import characters
from coema_desktop.play.operation import CHARACTER
from coema_desktop.rules.d20.character import Item
from coema_desktop.rules.kairon.combat import Attack
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.rules.rolemaster.character import Range, Skill
from coema_desktop.sheets.documents import character_sheets
from coema_desktop.ui.games.freeform.sheet.editor import _Tile
from coema_desktop.ui.widgets import ElidedLabel
from coema_desktop.words.common import system_name
from tests.freeform import OTHER_SYSTEMS, blade, duellist, fighter, typed_fight, warrior
from tests.sheets.reading import sound
from tests.ui.driving import choose, click, fill, find, press, sees, settle, type_text, visible
from tests.ui.fight.steps import Master
from tests.ui.tour import opened, run


@pytest.fixture
def editing(window):
    def open(sheet):
        id = characters.create(window.desk, sheet)
        window.go("characters", id)
        return lambda: characters.load(window.desk, id)

    return open


@pytest.mark.parametrize("system", OTHER_SYSTEMS)
def test_a_new_sheet_is_typed_saved_and_undone(window, desk, system):
    characters.create(desk, duellist())
    window.go("characters")
    click(window, "New character")
    Master(window).pick(f"New sheet: {system_name(system)}")
    id = window.current.record
    before = characters.load(desk, id).hp
    fill(window, "Hit points", 77)
    assert (type(sheet := characters.load(desk, id)), sheet.hp) == (SYSTEMS[system].sheet, 77)
    press(window, "Ctrl+Z")
    assert (characters.load(desk, id).hp, len(desk.rows(CHARACTER))) == (before, 2)


def test_a_d20_skill_and_a_thing_left_at_home(window, editing):
    stored = editing(duellist(carried=(Item(name="Corda"),)))
    click(window, "Add a skill")
    type_text(window.focusWidget(), "Furto\n")
    choose(window, "Characteristic", "Speed")
    click(window, "Leave at home")
    assert stored().skills["Furto"].characteristic == "speed"
    assert (stored().carried, stored().inventory) == ((), (Item(name="Corda"),))


def test_a_kairon_ability_brings_its_editable_figures(window, editing):
    stored = editing(fighter())
    click(window, "Add an ability")
    choose(window, "Ability", "Sneak Attack")
    fill(window, "Sneak: damage added", 5)
    click(window, "Add a resistance")
    assert (stored().figure("sneak_ignores"), stored().figure("sneak_damage")) == (1, 5)
    assert stored().resistances == ("fire",)


def test_rolemaster_ranges_are_typed_and_nonsense_is_refused(window, editing):
    stored = editing(warrior())
    fill(window, "Ranges", "30 m -20; 3,5 m +10")
    fill(window, "Ranges", "lontano")
    assert sees(window, "Write each range with its modifier")
    assert stored().attacks[0].ranges == (Range(3.5, 10), Range(30, -20))
    assert find(window, "Ranges").text() == "3.5 m +10; 30 m −20"


def test_kairons_totals_follow_the_sheet_and_agree_with_the_rules(window, editing):
    stored = editing(fighter(weapons=(blade(level=3, heavy=True),), abilities={"heavy_weapons": 2}))
    fill(window, "Agility", 4)
    click(window, "Add a skill")
    swing = Attack(by="a", on="b").prepare(typed_fight({"a": stored()}, {"b": fighter()}))
    assert (swing.threshold.total, swing.damage.total) == (11, 8)
    for total in ("Threshold: 11", "Deals: 8", "Attacks: 2", "Threshold: 6"):
        assert find(window, total)
    assert sees(window, "12 m")
    (page,) = sound(character_sheets([stored()])).pages
    for printed in ("Initiative 6", "Move 12 m", "Vigour Agility 3 11 8 2", "Acumen Agility 0 6"):
        assert printed in page


def test_a_rolemaster_skill_is_typed_shown_less_the_penalty_and_undone(window, editing):
    stored = editing(warrior(penalty=10))
    click(window, "Add a skill")
    type_text(window.focusWidget(), "Scalare\n")
    fill(window, "Bonus", 35)
    assert [(each.name, each.bonus) for each in stored().skills] == [("Scalare", 35)]
    assert find(window, "d100 +: +25")
    assert "Scalare +35 +25" in sound(character_sheets([stored()])).text
    press(window, "Ctrl+Z")
    assert stored().skills[0].bonus == 0


@pytest.mark.parametrize(
    ("sheet", "name", "old"),
    [(duellist(), "Power", 6), (fighter(), "Vigour", 4), (warrior(quickness=3), "Quickness", 3)],
)
def test_changes_by_hand_are_read_in_the_history_and_undone_with_it(window, editing, sheet, name, old):
    stored = editing(sheet)
    fill(window, name, 9)
    fill(window, "Gold", 40)
    run(window, "History…")
    with opened(window) as dialog:
        lines = dialog.findChild(QListWidget)
        assert [lines.item(n).text().partition(" · ")[2] for n in range(lines.count())] == [
            "Changed by hand: gold coins from 0 to 40",
            f"Changed by hand: {name} from {old} to 9",
        ]
    window.desk.undo()
    assert (stored().gold, len(stored().history)) == (0, 1)


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("sheet", [fighter(abilities={"sneak_attack": 1, "heavy_weapons": 1}), warrior()])
def test_no_tile_cuts_its_caption_on_a_laptop(window, editing, sheet, language):
    window.resize(1366, 700)
    with i18n.speaking(language):
        editing(sheet)
        settle()
    labels = [each for tile in visible(window, _Tile) for each in visible(tile, ElidedLabel)]
    assert len(labels) >= 9
    assert [e.text() for e in labels if e.fontMetrics().horizontalAdvance(e.text()) > e.width()] == []


def test_a_second_skill_of_one_name_is_refused(window, editing):
    stored = editing(warrior(skills=(Skill(name="Scalare"),)))
    click(window, "Add a skill")
    type_text(window.focusWidget(), "SCALARE\n")
    assert sees(window, "is on the sheet already")
    assert [each.name for each in stored().skills] == ["Scalare", "Skill"]


def test_a_table_is_typed_over_the_hint_and_taken_back(window, editing):
    stored = editing(warrior())
    line = find(window, "Attack table", QLineEdit)
    QTest.mouseClick(line, Qt.LeftButton)
    QTest.keyClicks(line, "Falchion\r")
    assert stored().attacks[0].table == "Falchion"
    choose(window, "Attack table", "By its name or code")
    assert (stored().attacks[0].table, line.text(), line.placeholderText()) == ("", "", "By its name or code")

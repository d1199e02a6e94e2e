from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtWidgets import QAbstractButton, QDialog, QFileDialog, QLineEdit

from coema_desktop.i18n import speaking
from coema_desktop.play import characters
from coema_desktop.play.coema.creation.draft import Draft, blank_sheet
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.play.coema.house import editing
from coema_desktop.rules.coema.character import Profession
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.skills import Skill
from coema_desktop.ui.games.coema.wizard.skill_group import SkillRow
from coema_desktop.ui.widgets import Segmented
from coema_desktop.ui.widgets.silhouette import Silhouette
from tests.ui.driving import choose, click, fill, find, press, sees, settle, turn_wheel, visible
from tests.ui.games.coema.wizard.steps import add_item, fill_all, go_to


def enabled(root, name):
    return find(root, name, QAbstractButton).isEnabled()


def pick_portrait(wizard, path):
    click(wizard, "Choose a portrait")
    (asking,) = visible(wizard, QFileDialog)
    field = asking.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    asking.accept()


def test_a_portrait_is_taken_refused_and_removed(window, wizard, tmp_path):
    Image.new("RGB", (40, 60), "red").save(tmp_path / "face.png")
    (tmp_path / "notes.png").write_text("no picture")
    pick_portrait(wizard, tmp_path / "face.png")
    taken = wizard.bench.sheet.portrait
    assert taken.startswith("/9j/")
    pick_portrait(wizard, tmp_path / "notes.png")
    assert sees(window, "picture")
    assert wizard.bench.sheet.portrait == taken
    click(wizard, "Remove the portrait")
    assert wizard.bench.sheet.portrait == ""


def test_exactly_37_points_open_the_way(wizard):
    assert not enabled(wizard, "Step 2: Characteristics")
    fill(wizard, "Name", "Lapo")
    click(wizard, "Next")
    fill_all(wizard, {"Strength": 7, "Constitution": 8, "Quickness": 8, "Intuition": 6, "Will": 6})
    assert sees(wizard, "Assign the last 2 points to continue")
    assert not enabled(wizard, "Next")
    for told in ("21 → 24 kg", "32 → 36", "head 5, torso 9, legs 6", "with Will 7", "32 hit points"):
        assert sees(wizard, told)
    assert visible(wizard, Silhouette)[0].body().parts["torso"].maximum == 8

    will = fill(wizard, "Will", 30)
    turn_wheel(will)
    assert will.text() == "30"
    assert sees(wizard, "Take back 22 points to continue")
    assert not enabled(wizard, "Next")
    fill(wizard, "Will", 8)
    assert not enabled(wizard, "Increase Strength")
    assert enabled(wizard, "Next")


def test_a_race_bounds_the_steppers_and_the_suggested_spread(wizard):
    fill(wizard, "Name", "Lapo")
    choose(wizard, "Race", "Dwarf")
    assert sees(wizard, "COS ≥ 8 · PRO ≤ 7")
    click(wizard, "Next")
    assert sees(wizard, "This race needs Strength at 6 or more")
    assert fill(wizard, "Quickness", 9).value() == 7
    click(wizard, "Use the suggested spread 8, 8, 7, 7, 7")
    assert wizard.bench.sheet.characteristics == {"FOR": 8, "COS": 8, "PRO": 7, "INT": 7, "VOL": 7}


def test_a_profession_cannot_give_one_skill_twice(warrior):
    go_to(warrior, "profession")
    click(warrior, "Merchant")
    assert warrior.bench.sheet.gifts == ("stealing", "bargaining", "oratory")
    second = find(warrior, "Skill 2")
    assert not second.model().item(second.findText("Oratory")).isEnabled()
    fill(warrior, "Name of the profession", "")
    assert sees(warrior, "Choose a profession")
    assert not enabled(warrior, "Next")


def test_a_budget_cannot_be_overspent_and_melee_is_bought_by_weapon(warrior):
    go_to(warrior, "skills")
    choose(warrior, "Add a melee skill", "Blunt weapons (Mace)")
    assert not enabled(warrior, "Increase Blunt weapons (Mace)")
    for _point in range(2):
        click(warrior, "Decrease Blades (Axe)")
    assert sees(warrior, "2 points to spend")
    assert "2 points to spend" in find(warrior, "FOR+PRO").accessibleDescription()
    assert fill(warrior, "Blunt weapons (Mace)", 9).text() == "9"
    assert sees(warrior, "Weapons: take back 7 points")
    assert not enabled(warrior, "Next")
    click(warrior, "Remove Blunt weapons (Mace)")
    assert "blunt:mace" not in warrior.bench.sheet.skills


def test_a_skill_of_ones_own_is_bought_given_and_removed(window, warrior):
    go_to(warrior, "skills")
    fill(warrior, "Name of the new skill", "climbing")
    click(warrior, "Add the skill")
    assert sees(window, "There is already a skill called “climbing”")
    choose(warrior, "Group of the new skill", "Aim and dexterity")
    click(warrior, "legs")
    fill(warrior, "Name of the new skill", "Swimming", leave=False)
    press(warrior, "Return")
    fill_all(warrior, {"Climbing": 0, "Swimming": 3})
    go_to(warrior, "profession")
    choose(warrior, "Skill 3", "Swimming")
    sheet = warrior.bench.finished()
    assert (sheet.custom_skills, sheet.rank("Swimming").total) == (
        (Skill("Swimming", "FOR+INT", ("legs",)),),
        4,
    )

    go_to(warrior, "skills")
    click(warrior, "Remove Swimming")
    assert warrior.bench.faults() == {"profession": "Choose three different skills for the profession"}


def test_a_mage_needs_a_rank_and_a_realm(warrior):
    go_to(warrior, "magic")
    assert not enabled(warrior, "Fire")
    assert sees(warrior, "No point is left for spellcasting")
    go_to(warrior, "skills")
    fill_all(warrior, {"Languages": 0, "Spellcasting": 2})
    click(warrior, "Next")
    assert sees(warrior, "Choose a starting realm")
    click(warrior, "Water")
    assert sees(warrior, "Heals d6 points")
    assert warrior.bench.finished().spells == ("healing", "freeze")
    fill(warrior, "Spellcasting", 0)
    assert warrior.bench.finished().realms == ()
    click(warrior, "Fire")
    assert (warrior.bench.sheet.skills["spellcasting"], warrior.bench.finished().realms) == (1, ("fire",))
    click(warrior, "No magic")
    assert "spellcasting" not in warrior.bench.finished().skills


def test_gold_is_rolled_or_typed_within_the_die(warrior, dice):
    go_to(warrior, "equipment")
    assert fill(warrior, "Gold coins", 50).value() == 10
    fill(warrior, "Gold coins", 0)
    assert sees(warrior, "Roll for gold")
    dice.load(3)
    click(warrior, "Roll 1d10")
    assert warrior.bench.sheet.gold == 3
    assert enabled(warrior, "Next")


def test_two_hands_and_overload_are_told(warrior):
    go_to(warrior, "equipment")
    choose(warrior, "Add a weapon", "Greatsword")
    assert sees(warrior, "No shield is used with a two-handed weapon: Greatsword")
    click(warrior, "Remove Greatsword")
    assert not sees(warrior, "No shield is used")
    for part in ("Torso", "Right leg", "Left leg"):
        click(find(warrior, part, Segmented), "Metal")
    click(find(warrior, "Head", Segmented), "Bare")
    add_item(warrior, 3, "Anvil", "6,5")
    assert sees(warrior, "31 kg carried, PRO −1")


def test_removing_an_item_leaves_the_others_as_they_were(warrior):
    go_to(warrior, "equipment")
    add_item(warrior, 3, "Bolts", "0,1", 12)
    choose(warrior, "Kind of item 3", "Ammunition")
    click(warrior, "Add an item")
    click(warrior, "Remove item 1")
    assert warrior.bench.finished().items == (
        Item("Day’s rations", 0.5, 2),
        Item("Bolts", 0.1, 12, "ammunition"),
    )
    fill(warrior, "Weight of item 3", 2)
    assert sees(warrior, "Name every item")


def test_the_summary_takes_notes_and_leads_back(warrior):
    fill_all(warrior, {"Height (cm)": "182,5", "Weight (kg)": "heavy"})
    go_to(warrior, "summary")
    assert sees(warrior, "182.5 cm, heavy")
    fill(warrior, "Notes", "Owes money\nto the guild")
    assert warrior.bench.sheet.notes == "Owes money\nto the guild"
    find(warrior, "Notes").setFocus()
    press(warrior, "Ctrl+Z")
    assert find(warrior, "Notes").toPlainText() == ""
    click(warrior, "Change: Magic")
    assert sees(warrior, "Step 5 of 7")


def test_the_suggested_spread_is_offered_on_one_page(wizard):
    assert not sees(wizard, "8, 8, 7, 7, 7")
    fill(wizard, "Name", "Ada")
    click(wizard, "Next")
    click(wizard, "Use the suggested spread 8, 8, 7, 7, 7")
    assert list(wizard.bench.sheet.characteristics.values()) == [8, 8, 7, 7, 7]


def test_the_house_rules_are_offered_as_soon_as_they_are_made(window, warrior, desk):
    click(warrior, "House rules…")
    (editor,) = visible(window, QDialog)
    for topic in ("races", "professions", "skills", "weapons"):
        editing.create(desk, topic)
    press(editor, "Esc")
    choose(warrior, "Race", "New race")
    go_to(warrior, "profession")
    click(warrior, "New profession")
    go_to(warrior, "skills")
    fill_all(warrior, {"Perception": 0, "New skill": 2})
    go_to(warrior, "equipment")
    choose(warrior, "Add a weapon", "New weapon")
    go_to(warrior, "summary")
    click(warrior, "Create the character")
    sheet = characters.load(desk, window.current.record)
    assert (sheet.profile.race, sheet.profession.name) == ("New race", "New profession")
    assert [each.name for each in (*sheet.custom_skills, *sheet.custom_weapons)] == [
        "New skill",
        "New weapon",
    ]


@pytest.mark.parametrize("language", ["en", "it"])
def test_no_skill_name_is_cut_by_the_professions_point_on_a_small_laptop(window, desk, language):
    gifts = ("spellcasting", "bargaining", "stealth")
    Workbench(desk).put(
        Draft(replace(blank_sheet(), name="Ada", profession=Profession("Spy", gifts))).at("skills")
    )
    with speaking(language):
        window.resize(1280, 650)
        wizard = window.go("wizard")
        settle()
        titles = [each.title for each in visible(wizard, SkillRow)]
    assert sum(title.accessibleName().endswith(" +1") for title in titles) == len(gifts)
    for title in titles:
        longest = max(map(title.fontMetrics().horizontalAdvance, title.accessibleName().split()))
        assert longest <= title.width(), title.accessibleName()

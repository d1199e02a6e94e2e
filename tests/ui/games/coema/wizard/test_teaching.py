from fractions import Fraction

from PIL import Image
from PySide6.QtWidgets import QDialog

from coema_desktop.play import characters
from coema_desktop.play.coema.creation import duels
from coema_desktop.play.coema.creation.draft import STEPS
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.odds.sheet import check_chance
from coema_desktop.ui.games.coema.wizard.prospects import DuelsCard
from coema_desktop.ui.games.coema.wizard.skill_group import SkillRow
from coema_desktop.ui.widgets import Button, Meter
from tests.ui.driving import choose, click, fill, find, press, sees, texts, type_text, visible
from tests.ui.games.coema.wizard.steps import fill_all, go_to
from tests.ui.games.coema.wizard.test_pages import pick_portrait


def test_a_legal_spread_is_typed_in_order(wizard):
    fill(wizard, "Name", "Lapo")
    click(wizard, "Next")
    for score in (10, 9, 9, 5, 4):
        type_text(wizard.focusWidget(), str(score))
        press(wizard, "Tab")
    assert list(wizard.bench.sheet.characteristics.values()) == [10, 9, 9, 5, 4]
    assert sees(wizard, "Who strikes first")
    assert sees(wizard, "The head or the torso alone kills")
    assert fill(wizard, "Strength", "+12").value() == 22


def test_a_skill_shows_its_chances_with_fumbles_counted(warrior):
    go_to(warrior, "skills")
    fill(warrior, "Riding", 7)
    (riding,) = (row for row in visible(warrior, SkillRow) if sees(row, "Riding"))
    assert texts(riding)[-2:] == ["70%", "20%"]
    assert check_chance(10, 11) == Fraction(19, 20)


def test_each_step_opens_its_rule(window, warrior):
    for step in STEPS:
        go_to(warrior, step)
        link = next(b for b in visible(warrior, Button) if b.accessibleName().startswith("Read the rule"))
        click(link)
        (rule,) = visible(window, QDialog)
        assert link.accessibleName().endswith(rule.windowTitle())
        press(rule, "Esc")


def test_a_skill_called_sword_leads_to_the_built_in_one(warrior):
    go_to(warrior, "skills")
    fill(warrior, "Name of the new skill", "Sword")
    click(warrior, "Add the skill")
    assert warrior.focusWidget().accessibleName() == "Blades (Sword)"
    assert not warrior.bench.sheet.custom_skills


def test_gear_says_what_it_changes(warrior):
    go_to(warrior, "skills")
    fill(warrior, "Thrown weapons", 4)
    go_to(warrior, "equipment")
    warrior.bench.edit(weapons=(), items=())
    choose(warrior, "Add a weapon", "Hatchet")
    choose(warrior, "Shield", "Iron shield")
    for told in (
        " · thrown 5",
        "Cut: d10 +",
        "Throw to",
        "Block with d10 +7",
        "Metal: +2 to the defence",
    ):
        assert sees(warrior, told)
    for _each in range(2):
        choose(warrior, "Ordinary gear", "Rope")
    assert warrior.bench.sheet.items == (Item("Rope", 1.5, 2),)


def test_advice_leads_to_its_step_and_never_blocks(window, warrior, desk):
    warrior.bench.edit(weapons=())
    fill_all(warrior, {"Height (cm)": "1,35"})
    go_to(warrior, "summary")
    assert sees(warrior, "no weapon for your best fighting skill")
    click(warrior, "Equipment")
    assert warrior.bench.draft.step == "equipment"
    click(warrior, "Next")
    click(warrior, "Create the character")
    assert characters.load(desk, window.current.record).profile.height == 135


def test_the_summary_forecasts_three_duels(warrior, qtbot, monkeypatch):
    monkeypatch.setattr(duels, "RUNS", 50)
    go_to(warrior, "summary")
    click(warrior, "Work it out")
    (card,) = visible(warrior, DuelsCard)
    qtbot.waitUntil(lambda: sum("%" in text for text in texts(card)) == 3, timeout=60_000)
    assert find(card, "A guard", Meter).value >= find(card, "A veteran mercenary", Meter).value > 0


def test_the_crop_of_a_portrait_starts_at_the_head_and_moves(window, warrior, desk, tmp_path):
    tall = Image.new("RGB", (100, 300), "blue")
    tall.paste("red", (0, 0, 100, 100))
    tall.save(tmp_path / "tall.png")
    pick_portrait(warrior, tmp_path / "tall.png")
    assert find(warrior, "Choose a portrait").grab().toImage().pixelColor(60, 100).red() > 200
    click(warrior, "Crop")
    for keys in ("Down", "Esc"):
        press(window, keys)
    go_to(warrior, "summary")
    click(warrior, "Create the character")
    click(window, "Portrait")
    click(find(window, "Crop of the portrait"))
    press(window, "Down")
    assert 53 < characters.load(desk, window.current.record).portrait_crop < 57
    press(window, "Esc")
    assert find(window, "Portrait").grab().toImage().pixelColor(30, 30).blue() > 200

"""Characteristics, wounds, skills and profile."""

from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from coema_desktop.play.coema.house.rules import defaults
from coema_desktop.rules.coema.character import Profession, Profile
from coema_desktop.rules.coema.skills import Skill
from coema_desktop.ui.games.coema.sheet.characteristics import Score
from coema_desktop.ui.games.coema.sheet.lines import LineButton
from coema_desktop.ui.kit.popover import Popover
from coema_desktop.ui.kit.sheet_page import SheetPage
from coema_desktop.ui.widgets.silhouette import Silhouette
from tests.table import diper, guard
from tests.ui.driving import (
    LEFT,
    choose,
    click,
    click_part,
    fill,
    find,
    find_all,
    press,
    sees,
    tooltip_of,
    type_text,
    visible,
)


def card(window):
    (popover,) = visible(window, Popover)
    return popover


def test_a_wound_is_saved_explained_and_undone(window, opened):
    stored = opened(diper())
    click_part(window, "left_arm")
    fill(window, "Points left", "2\n", leave=False)
    assert stored().wounds == {"left_arm": 3}
    assert not visible(window, Popover)
    assert sees(window, "Skills that use the arms are halved.")
    sword = find(window, "Blades (Sword)", LineButton)
    assert sword.line.value == "5"
    assert "(Bought 9 + Profession 1) × ½ hurt arm = 5" in tooltip_of(sword)
    assert "Sword 5 − Thrust 1 = 4" in tooltip_of(find(window, "Sword", LineButton))
    press(window, "Ctrl+Z")
    assert stored().wounds == {}
    assert not sees(window, "are halved")


def test_a_limb_is_armoured_and_severed(window, opened):
    stored = opened(diper())
    click_part(window, "right_leg")
    click(window, "Metal")
    assert not find_all(window, "Severed")
    fill(window, "Points left", 0)
    click(window, "Severed")
    assert (stored().armour["right_leg"], stored().severed) == ("metal", ("right_leg",))


def test_the_dead_rise_only_once_the_wound_is_corrected(window, opened):
    stored = opened(diper(wounds={"head": 4}))
    click(window, "Status")
    click(window, "Able")
    assert sees(window, "correct the wound first")
    assert stored().status == "dead"
    press(window, "Escape")
    click_part(window, "head")
    click(window, "Increase Points left")
    assert stored().status == "able"


def test_a_broken_creation_rule_warns_and_does_not_block(window, opened):
    stored = opened(diper())
    assert not sees(window, "Outside the creation rules")
    click(window, "Strength")
    click(window, "Increase Score")
    assert stored().characteristics["FOR"] == 8
    assert sees(window, "add up to 38, not 37")


def test_a_race_limit_warns(window, opened):
    race = next(race for race in defaults().races if race.minimum)
    scores = dict.fromkeys(diper().characteristics, 9) | {next(iter(race.minimum)): 1}
    opened(diper(characteristics=scores, profile=Profile(race.name.upper())))
    assert sees(window, "this race allows")


def test_will_is_spent_on_its_track(window, opened):
    stored = opened(diper())
    will = find(window, "Will", Score)
    QTest.mouseClick(will, LEFT, pos=will.track().topLeft().toPoint() + QPoint(28, 3))
    assert stored().drain == {"VOL": 5}
    assert "VOL 8 − Lost 5 = 3" in tooltip_of(will)


def test_marks_are_clicked_on_and_off(window, opened):
    stored = opened(diper())
    line = find(window, "Climbing", LineButton)
    for dot, marks in ((2, {"climbing": 2}), (2, {"climbing": 1}), (1, {})):
        QTest.mouseClick(line, LEFT, pos=line.mark_centre(dot).toPoint())
        assert stored().marks == marks


def test_a_skill_is_edited_by_keys_alone(window, opened):
    stored = opened(diper())
    find(window, "Missile weapons", LineButton).setFocus()
    for keys in ("Tab", "Tab", "Return", "Tab", "Up", "Up", "Tab", "Up", "Tab", "Tab", "Down", "Escape"):
        press(window, keys)
    assert [getattr(stored(), table)["climbing"] for table in ("skills", "advances", "marks")] == [3, 2, 1]
    assert window.focusWidget().accessibleName() == "Climbing"


def test_a_click_on_another_value_saves_this_one_and_opens_that(window, opened):
    stored = opened(diper())
    click(window, "Climbing")
    fill(window, "Advances", 3, leave=False)
    other = find(window, "Will", Score)
    QTest.mouseClick(card(window), LEFT, pos=other.mapTo(window, QPoint(10, 10)))
    assert stored().advances == {"climbing": 3}
    assert card(window).card.accessibleName() == "Will"


def test_skills_are_added_and_removed(window, opened):
    stored = opened(diper())
    click(window, "Add a skill: Weapons")
    choose(window, "Skill", "Blunt weapons (Mace)")
    click(window, "Add")
    assert find(window, "Blunt weapons (Mace)", LineButton)

    click(window, "Add a skill: Exploration")
    fill(card(window), "Name", "<b>Nuoto</b>")
    click(window, "legs")
    fill(window, "Bought", 2)
    click(window, "Add")
    assert stored().custom_skills == (Skill("<b>Nuoto</b>", "PRO+INT", ("legs",)),)
    assert "<b>Nuoto</b>\nBought 2" in tooltip_of(find(window, "<b>Nuoto</b>", LineButton))

    click(window, "Profession")
    choose(window, "Skill 3", "<b>Nuoto</b>")
    press(window, "Escape")
    click(window, "<b>Nuoto</b>")
    click(window, "Remove")
    assert (stored().custom_skills, stored().gifts) == ((), ("blades:sword", "lockpicking"))


def test_a_skill_cannot_take_the_name_of_another(window, opened):
    stored = opened(diper())
    click(window, "Add a skill: Cunning")
    fill(card(window), "Name", "resist PAIN\n", leave=False)
    assert sees(window, "exists already")
    assert stored().custom_skills == ()


def test_the_profile_takes_numbers_and_words(window, opened):
    stored = opened(guard())
    click(window, "Profile")
    fill(window, "Height", "182,5 cm")
    fill(window, "Weight", "a lot")
    choose(window, "Body", "Winged")
    click(window, "A beast: it fights with fangs and claws")
    choose(window, "Kind", "Player character")
    sheet = stored()
    assert (sheet.profile.height, sheet.profile.weight) == (182.5, "a lot")
    assert (sheet.shape, sheet.beast, sheet.kind) == ("winged", True, "pc")


def test_a_portrait_is_chosen_and_removed(window, opened, tmp_path):
    stored = opened(diper())
    Image.new("RGB", (40, 60), "red").save(tmp_path / "face.png")
    click(window, "Portrait")
    (dialog,) = visible(window, QFileDialog)
    type_text(dialog.focusWidget(), f"{tmp_path / 'face.png'}")
    dialog.accept()
    assert stored().portrait
    click(window, "Portrait")
    click(window, "Remove")
    assert not stored().portrait


def test_a_wound_does_not_move_the_part_that_is_clicked_next(window, opened, qtbot):
    stored = opened(diper())
    (body,) = visible(window, Silhouette)
    head = body.mapTo(window, body.point_of("head"))
    click_part(window, "left_arm")
    fill(window, "Points left", 1, leave=False)
    QTest.mouseClick(card(window), LEFT, pos=head)
    fill(window, "Points left", "3\n", leave=False)
    assert stored().wounds == {"left_arm": 4, "head": 1}
    qtbot.waitUntil(lambda: body.mapTo(window, body.point_of("head")) == head, timeout=2000)


def test_a_former_profession_is_corrected(window, opened):
    stored = opened(diper(former_professions=(Profession(name="Fabro", gifts=("riding",)),)))
    click(window, "Profession")
    fill(window, "Formerly", "Fabbro")
    assert stored().former_professions == (Profession(name="Fabbro", gifts=("riding",)),)


def test_an_old_skill_of_ones_own_called_sword_moves_to_the_games(window, opened):
    stored = opened(
        diper(
            custom_skills=(Skill("Spada", "FOR+PRO"),),
            skills={"Spada": 7},
            marks={"Spada": 2},
            profession=Profession("Soldier", ("Spada", "riding", "climbing")),
        )
    )
    warned = find(window, "Spada", LineButton)
    assert warned.line.alarm == "warning"
    assert "the game’s own: Blades (Sword)" in tooltip_of(warned)
    click(window, "Spada")
    click(window, "Move the points there")
    sheet = stored()
    assert (sheet.rank("blades:sword").total, sheet.marks, sheet.custom_skills) == (
        8,
        {"blades:sword": 2},
        (),
    )
    press(window, "Ctrl+Z")
    assert stored().skills == {"Spada": 7}


def test_the_next_sheet_opens_at_its_top(window, opened):
    window.resize(1280, 650)
    opened(diper())
    (page,) = visible(window, SheetPage)
    bar = page.scroller.verticalScrollBar()
    bar.setValue(bar.maximum())
    assert bar.value() > 0
    opened(guard())
    assert page.isVisible() and bar.value() == 0

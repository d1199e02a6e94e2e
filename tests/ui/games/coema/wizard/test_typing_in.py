from dataclasses import replace
from pathlib import Path

from coema_desktop.formats.reading import read_file
from coema_desktop.play import characters
from coema_desktop.play.coema.creation.copying import Copying
from coema_desktop.play.coema.house import editing
from coema_desktop.ui.widgets import Banner
from tests.table import diper
from tests.ui.driving import click, fill, find, press, sees, type_text, visible

# As the printed sheet has them. Each | is a Tab.
VETERAN = (
    "SiR Diper, veterano||Sicario||||||7|8|8|6|8|"
    "sw|14*||6|3|7*|4|6|||2|5*||4|||5|||||||||"
    "|||l|||||||3||"
    "sw,da|w|Corda||1.5|Torcia|3|1.5||6|7"
)


def type_on(window, keys):
    for key in keys:
        if key == "|":
            press(window, "Tab")
        else:
            type_text(window.focusWidget(), key)


def test_a_veteran_is_typed_in_by_tab_and_gets_no_warning(window, wizard, desk):
    click(wizard, "Type in an existing character")
    type_on(window, VETERAN)
    assert sees(window, "No warnings")
    assert sees(window, "Blades (Sword) +4")
    assert find(window, "Weapons").text() == "Sword, Dagger"
    press(window, "Ctrl+Return")

    (paper,) = read_file(Path(__file__).parents[4] / "cases" / "characters" / "veteran.json").items
    typed = characters.load(desk, window.current.record)
    # Paper cannot tell that riding was earned: it fits its budget.
    split = {"skills": paper.skills | {"riding": 2}, "advances": {"blades:sword": 4}}
    assert typed == replace(paper, uid=typed.uid, **split)
    assert not sees(window, "Outside the creation rules")
    assert Copying(desk).typed == {}
    press(window, "Ctrl+Z")
    assert not desk.rows("character")


def test_a_warning_says_what_to_mend_and_the_draft_is_kept(window, desk):
    page = window.go("typing")
    type_on(window, "Ada||||||||7|8|4|6|8")
    click(find(page, "The characteristics add up to 33, not 37", Banner))
    assert sees(page, "Add 4 points")
    assert page.focusWidget().accessibleName() == "Strength"
    fill(page, "Weapons", "halberd")
    click(page, "Create the character")
    assert (page.focusWidget().accessibleName(), desk.rows("character")) == ("Weapons", [])
    assert Copying(desk).typed["weapons"] == "halberd"
    press(page, "Ctrl+Z")
    assert find(page, "Weapons").text() == ""


def test_the_sheets_warning_turns_an_excess_into_advances(window, desk):
    id = characters.create(desk, diper(skills={"blades:sword": 13, "thrown": 6}))
    window.go("characters", id)
    (warning,) = (each for each in visible(window, Banner) if sees(each, "Outside the creation rules"))
    click(warning)
    assert sees(window, "Points earned in play are advances")
    click(window, "Turn the excess into advances")
    assert characters.load(desk, id).advances == {"blades:sword": 4}
    assert not warning.isVisible()


def test_a_skill_that_the_house_knows_shows_its_own_group(window, desk):
    name = editing.create(desk, "skills")
    editing.edit(desk, "skills", name, lambda skill: replace(skill, name="Sailing", group="COS+VOL"))
    page = window.go("typing")
    fill(page, "Other skill 1", "sailing")
    group = find(page, "Group of other skill 1")
    assert (group.value(), group.isEnabled()) == ("COS+VOL", False)
    fill(page, "Other skill 1", "Cooking")
    assert (group.value(), group.isEnabled()) == ("INT+VOL", True)

"""Ways through the wizard, by clicks and keys alone. The window speaks English."""

from coema_desktop.play.coema.creation.draft import STEPS
from coema_desktop.ui.widgets import Segmented
from tests.ui.driving import choose, click, fill, find

DIPER_SCORES = {"Strength": 7, "Constitution": 8, "Quickness": 8, "Intuition": 6, "Will": 8}
DIPER_SKILLS = {
    "Blades (Sword)": 9,
    "Thrown weapons": 6,
    "Lockpicking": 6,
    "Climbing": 4,
    "Missile weapons": 3,
    "Resist pain": 6,
    "Stealth": 4,
    "Perception": 4,
    "Stealing": 5,
}


def fill_all(window, values):
    for name, value in values.items():
        fill(window, name, value)


def add_item(window, number, name, kg, count=1):
    click(window, "Add an item")
    fields = (f"Item {number}", f"Weight of item {number}", f"Count of item {number}")
    fill_all(window, dict(zip(fields, (name, kg, count), strict=True)))


def draft_diper(window):
    """From the first page of an empty wizard to the summary of `tests/cases/characters/diper.json`."""
    fill(window, "Name", "SiR Diper")
    click(window, "Next")
    fill_all(window, DIPER_SCORES)
    click(window, "Next")
    fill(window, "Name of the profession", "Sicario")
    for number, gift in enumerate(("Blades (Sword)", "Lockpicking", "Stealth"), 1):
        choose(window, f"Skill {number}", gift)
    click(window, "Next")
    fill_all(window, DIPER_SKILLS)
    click(window, "Next")
    click(window, "Next")
    fill(window, "Gold coins", 6)
    choose(window, "Add a weapon", "Sword")
    choose(window, "Add a weapon", "Dagger")
    choose(window, "Shield", "Wooden shield")
    click(find(window, "Torso", Segmented), "Leather")
    add_item(window, 1, "Corda", "1.5")
    add_item(window, 2, "Torcia", "0,5", 3)
    click(window, "Next")


def create_diper(window, printing=False):
    """With the wizard in view; it rolls no die. Ends on his sheet, under the print dialog if `printing`."""
    draft_diper(window)
    click(window, "Create and print" if printing else "Create the character")
    return next(row.id for row in window.desk.rows("character") if row.name == "SiR Diper")


def go_to(window, step):
    """Through the list at the side; `step` is an id, such as "skills"."""
    click(window, f"Step {STEPS.index(step) + 1}: {step.capitalize()}")

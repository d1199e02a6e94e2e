"""Magic by clicks and keys. `master` is a `tests.ui.encounter.steps.Master`, on the mage's turn."""

from PySide6.QtWidgets import QAbstractButton, QCheckBox, QComboBox

from coema_desktop.ui.games.coema.fight.magic import MagicTab
from tests.ui.driving import choose, click, click_part, fill, find, press, visible
from tests.ui.fight.steps import Master


def panel(master):
    """Opens the Magic tab."""
    master.keys("Alt+6")
    (magic,) = visible(master.window, MagicTab)
    return magic


def chosen(master):
    return find(master.window, "Spell or item", QComboBox).currentText()


def choose_magic(master, what, target=None, way=None, difficulty=None, also=()):
    """`way` is a button, such as "Prepared" or "Cut short"; `also` is who else a fireball takes."""
    magic = panel(master)
    if chosen(master) != what:
        choose(magic, "Spell or item", what)
    if difficulty:
        fill(magic, "Difficulty", difficulty)
    if target:
        master.aim_at(target)
    if way:
        click(find(magic, way, QAbstractButton))
    for name in also:
        click(find(magic, name, QCheckBox))
    return magic


def cast(master, spell, *faces, way="Prepared", **choices):
    choose_magic(master, spell, way=way, **choices)
    master.enter(*faces)


def begin_ritual(master, spell, **choices):
    """On the mage's later turns, `master.enter()` carries it on, and at last casts."""
    cast(master, spell, way="Ritual", **choices)


def use_item(master, name, *faces, **choices):
    choose_magic(master, name, **choices)
    master.enter(*faces)


def share_healing(master, *parts):
    """In the dialog that follows a healing with a choice in it: one point for each part named."""
    dialog = master.dialog()
    for part in parts:
        click_part(dialog, part)
    press(dialog, "Return")
    master.come_back()


def summon(master, element, *faces, difficulty=20, duty="Obedience"):
    """The faces are the casting, the control and, in a round, the elemental's initiative."""
    use_item(master, "Summon an elemental")
    finish_summoning(master, element, *faces, difficulty=difficulty, duty=duty)


def finish_summoning(master, element, *faces, difficulty=20, duty="Obedience"):
    dialog = master.dialog()
    click(dialog, element)
    click(dialog, duty)
    fill(dialog, "Difficulty", difficulty)
    master.window.dice.load(*faces)
    click(dialog, "Summon")
    master.come_back()


def magic_menu(master, name, entry):
    """Picks one of the entries that magic adds to a combatant's menu."""
    master.menu(name, entry)


def give_order(master, elemental, words):
    magic_menu(master, elemental, f"An order for {elemental}…")
    dialog = master.dialog()
    fill(dialog, "The mage’s words", words)
    click(dialog, "Give the order")
    master.come_back()


def from_sheet(window, id, command):
    """Opens a dialog from the menu of a character's sheet."""
    master = Master(window)
    master.come_back()
    screen = window.go("characters", id)
    click(screen, "More")
    master.pick(command)
    return master.dialog()

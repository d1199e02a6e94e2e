"""Every screen and dialog, opened in turn in the present language.

Each leg takes the main window on an empty library, and yields a name and the window to look at.
"""

from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtWidgets import QApplication

from coema_desktop.i18n import _, pgettext
from coema_desktop.play import characters, parties, samples
from coema_desktop.play.coema.creation.archetypes import ARCHETYPES
from coema_desktop.play.coema.creation.draft import STEPS
from coema_desktop.play.exchange import transfer
from coema_desktop.rules.master import End
from coema_desktop.ui.dialogs.exchange.importing import import_paths
from coema_desktop.ui.fight.correcting import CorrectionDialog
from coema_desktop.ui.games.coema.fight.stage import TABS
from coema_desktop.ui.games.coema.sheet.lines import LineButton
from coema_desktop.ui.kit.popover import Popover
from coema_desktop.ui.shell.commands import window_commands
from coema_desktop.ui.shell.places import SECTIONS
from tests.freeform import OTHER_SYSTEMS
from tests.play.exchange.copies import edited
from tests.table import CASES
from tests.ui.driving import click, fill, press, sees, settle, visible
from tests.ui.fight.steps import Master


def run(window, text):
    """As from the palette."""
    (command, *_others) = (
        c for c in (*window.current.commands(), *window_commands(window)) if c.text == text
    )
    assert not command.refusal, command.refusal
    command.run()
    settle()


@contextmanager
def opened(window):
    """The dialog that has just opened, which is closed afterwards."""
    master = Master(window)
    yield master.dialog()
    while dialog := QApplication.activeModalWidget():
        dialog.reject()
        settle()
    master.come_back()


def dialogs(window, prefix, *commands):
    """A command is its English text, or that and the text shown."""
    for command in commands:
        name, text = (command, _(command)) if isinstance(command, str) else command
        run(window, text)
        with opened(window) as dialog:
            yield f"{prefix} {name}", dialog


def first_start(window):
    for screen in ("welcome", *SECTIONS):
        window.go(screen)
        yield f"empty {screen}", window
    yield from dialogs(
        window,
        "menu",
        *("Options…", "House rules…", "Bin…", "Backups…", "Keyboard shortcuts", "About CoeMa Desktop"),
        "Print a blank sheet or the table aid…",
    )
    window.open_roller("3d6+2")
    (roller,) = (each for each in QApplication.topLevelWidgets() if each is window._roller)
    yield "dice roller", roller
    roller.close()
    Master(window).come_back()
    run(window, _("New encounter"))
    yield "empty fight", window


def wizard(window):
    window.go("wizard")
    yield "wizard blank", window
    click(window, _(ARCHETYPES["mage"].name))
    for step in STEPS:
        yield f"wizard {step}", window
        press(window, "Alt+Right")
    fill(window.go("typing"), _("Weapons"), "?")
    click(window, _("Create the character"))
    yield "typing in", window


def playing(window, name):
    run(window, _("Play from the sheet"))
    yield f"{name} in play", window
    run(window, _("Edit the sheet"))


def sheet(window):
    diper, _archer, mage, _soldier = samples.add_characters(window.desk)
    window.go("characters", diper)
    yield "sheet", window
    seen = set()
    for line in visible(window.current, LineButton):
        opens = getattr(line.line.opener, "func", line.line.opener)
        if opens and (name := opens.__name__) not in seen:
            seen.add(name)
            click(line)
            for popover in visible(window, Popover):
                yield f"sheet {name}", window
                popover.finish(keep=False)
            if QApplication.activeModalWidget():
                with opened(window):
                    pass
    window.go("characters", mage)
    yield "sheet of a mage", window
    yield from playing(window, "mage")
    yield from dialogs(
        window,
        "sheet",
        *(
            "Check",
            "Advancement…",
            "Change profession…",
            "Reputation…",
            "History…",
            "Give something…",
            "Print/PDF",
        ),
        *(
            (title, f"{_(title)}…")
            for title in (
                "Cast a spell",
                "Brew a potion",
                "Use a scroll, potion or item",
                "Realms and spells",
            )
        ),
    )
    run(window, _("Delete"))
    yield from dialogs(window, "full", "Bin…")


def campaign(window):
    samples.add_characters(window.desk)
    window.go("parties")
    click(window, _("Make a party of all the players"))
    yield "party", window
    for name, text in (
        ("check", _("Check")),
        ("rest", pgettext("repose", "Rest")),
        ("beginning", _("Begin the adventure…")),
        ("end", _("End the adventure…")),
    ):
        run(window, text)
        with opened(window) as dialog:
            yield f"party {name}", dialog
            click(dialog.accept_button)
            yield f"party {name} rolled", dialog
    yield from dialogs(window, "party", "Members…")


def fight(window):
    master, id = Master(window), samples.add_fight(window.desk)
    window.go("encounters", id)
    yield "encounters", window
    window.go("fight", id)
    yield "fight prepared", window
    master.keys("Return")
    for _turn in range(5):
        master.keys("Return")
    yield "fight", window
    blow = next(played for played in master.controller.encounter.log() if played.action.actor_id)
    for name, cancels in (("correct", False), ("cancel", True)):
        CorrectionDialog(window.current.board.adapter, blow, cancels).open()
        with opened(window) as dialog:
            yield f"fight {name}", dialog
    for name, tabs in (
        ("SiR Diper", ("weapon", "punch", "grapple", "throw")),
        ("Brunilde", ("shoot",)),
        ("Ilaria", ("magic", "check", "wounds")),
    ):
        master.give_floor(name)
        for tab in tabs:
            master.keys(f"Alt+{list(TABS).index(tab) + 1}")
            yield f"fight {tab}", window
    master.keys("Escape", "Alt+2", "Ctrl+K")
    yield "palette", window
    master.keys("Escape")
    yield from dialogs(
        window,
        "fight",
        *("Add combatants", "A note in the log…", "Forecast"),
        *("Keyboard shortcuts", "Print…", "End fight"),
        *((text, f"Ilaria: {_(text)}") for text in ("Add a condition…", "Edit the sheet…")),
    )
    yield from dialogs(
        window,
        "fight",
        *((text, f"{_('Foes')}: {_(text)}") for text in ("Wound…", "An alias for the players…")),
    )
    master.keys("J")
    yield "fight with notes", window
    click(window, _("Close the notes"))
    run(window, _("Players’ screen"))
    yield "players", window.players
    window.players.close()
    master.come_back()
    run(window, _("Real dice for everybody"))
    master.give_floor("Tancredi")
    master.keys("Alt+1", "Return")
    yield "fight asking for a die", window
    master.keys("Escape", "R")
    with opened(window) as dialog:
        yield "initiative with real dice", dialog


def field(window):
    master = Master.sample(window, "coema")
    run(window, _("Set up a field…"))
    dialog = master.dialog()
    yield "field lining up", dialog
    dialog.accept()
    master.keys("Return")
    yield "field", window
    yield from dialogs(window, "field", "Distance and cover…")
    run(window, _("Players’ screen"))
    yield "field for the players", window.players
    window.players.close()
    master.come_back()


def breakage(window):
    master = Master.sample(window, "coema")
    run(window, _("Options of the rules…"))
    with opened(window) as dialog:
        click(dialog, _("Item breakage"))
        yield "options of the rules", dialog
        click(dialog.accept_button)
    master.keys("Return")
    yield from dialogs(window, "breakage", "Breakage saves…", "Breakage tables…")
    yield from dialogs(window, "breakage", ("belongings", f"SiR Diper: {_('Belongings…')}"))


def other_rule_sets(window):
    for system in OTHER_SYSTEMS:
        master = Master.sample(window, system)
        yield f"{system} prepared", window
        master.keys("Return", "Return", "Return")
        for number in range(1, 7):
            master.keys(f"Alt+{number}")
            yield f"{system} tab {number}", window
        yield from dialogs(window, system, "Forecast")
        if system == "rolemaster":
            yield from dialogs(window, system, "Rolemaster tables")
            window.import_paths([CASES / "faults"])
            with opened(window) as dialog:
                yield "a folder of tables", dialog
        yield from dialogs(window, system, "End fight")
        members = list(master.controller.encounter.links.values())
        master.controller.do(End())
        window.go("parties", parties.create(window.desk, members, system=system))
        yield f"{system} party", window
        yield from dialogs(window, system, "Check")
        run(window, pgettext("repose", "Rest"))
        with opened(window) as dialog:
            click(dialog, _("Change the rates"))
            yield f"{system} rest", dialog
        window.go("bestiary")
        yield f"{system} bestiary", window
        window.go("characters", members[0])
        yield f"{system} sheet", window
        yield from dialogs(window, system, "History…")
        yield from playing(window, system)


def adventure(window):
    window.go("adventures")
    run(window, _("Try the sample adventure"))
    screen = window.current
    run(window, _("Begin the adventure…"))
    with opened(window) as dialog:
        yield "adventure beginning", dialog
        click(dialog.accept_button)
    for number, scene in enumerate(screen.outline.scenes.offered()[:3], 1):
        screen.reveal(scene)
        settle()
        yield f"adventure scene {number}", window
    for name, control in (
        ("treasure", _("Add treasure")),
        ("handing out", _("Give to…")),
        ("person", _("Add a person")),
        ("reputation", _("Note a reputation")),
        ("line", _("Edit “{name}”").format(name=_("The adventure begins"))),
    ):
        click(screen, control)
        with opened(window) as dialog:
            yield f"adventure {name}", dialog
    yield from dialogs(window, "adventure", "Print a recap")
    run(window, _("Edit the scene"))
    yield "adventure editor", window
    click(screen, _("Start the fight"))
    Master(window).keys("J")
    yield "adventure fight", window


def exchange(window):
    desk, hero = window.desk, samples.add_characters(window.desk)[0]
    file = desk.library.path.with_name("Diper.json")
    transfer.export_to(desk, hero, file, for_player=True)
    characters.edit(desk, hero, lambda sheet: replace(sheet, gold=90, notes="Mine " * 30, reserve=2))
    skills = dict.fromkeys(("riding", "hiding", "oratory"), 1)
    changes = {"gold": 70, "name": "Diper", "reserve": 5, "advances": skills, "wounds": {"head": 1}}
    for name, path in (
        ("merge", edited(file, **changes)),
        ("merge unrelated", edited(file, lineage=None, **changes)),
        ("merge old", file),
    ):
        import_paths(window, window, [path])
        with opened(window) as dialog:
            yield name, dialog


def unlinked(window):
    """A running fight that has lost a character."""
    for system in ("coema", OTHER_SYSTEMS[0]):
        master = Master.sample(window, system)
        master.keys("Return")
        window.desk.delete(next(iter(master.controller.encounter.links.values())))
        settle()
        assert sees(window, _("Wounds do not reach these sheets"))
        yield f"{system} unlinked", window
        master.keys("Ctrl+E")
        with opened(window) as dialog:
            yield f"{system} unlinked ending", dialog


LEGS = (
    unlinked,
    first_start,
    exchange,
    wizard,
    sheet,
    campaign,
    adventure,
    fight,
    field,
    breakage,
    other_rule_sets,
)

"""What is too long to lay out whole stays within reach. Its speed is in `tests/benchmarks/limits.py`."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest

from coema_desktop.play import characters
from coema_desktop.rules.coema.checks import Check
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.overrides import Wound
from coema_desktop.rules.d20 import character as d20
from coema_desktop.rules.master import Note
from coema_desktop.ui.fight.log import LogList
from coema_desktop.ui.games.coema.sheet.lines import LineButton
from coema_desktop.ui.games.freeform.sheet.listing import ListingCard
from coema_desktop.ui.shell.palette import Palette
from tests.play.exchange.copies import sheet_for
from tests.table import diper, guard
from tests.ui.driving import click, find_all, press, settle, visible
from tests.ui.fight.steps import Master


def test_a_long_pack_is_shown_a_page_at_a_time(window):
    sheet = diper(items=tuple(Item(f"Thing {n}") for n in range(150)))
    window.go("characters", characters.create(window.desk, sheet))
    settle()

    def names():
        return {each.line.name for each in visible(window, LineButton)}

    assert "Thing 0" in names() and "Thing 149" not in names()
    click(window, "Increase Page")
    assert "Thing 0" not in names() and "Thing 149" in names()


def test_a_row_on_a_later_page_is_the_one_that_is_removed(window):
    sheet = sheet_for("d20")
    carried = tuple(d20.Item(name=f"Thing {n}") for n in range(41))
    id = characters.create(window.desk, replace(sheet, carried=carried))
    window.go("characters", id)
    settle()
    (card,) = (each for each in visible(window, ListingCard) if find_all(each, "Increase Page"))
    click(card, "Increase Page")
    click(card, "Remove")
    assert [item.name for item in characters.load(window.desk, id).carried] == [
        f"Thing {n}" for n in range(40)
    ]


def test_an_endless_note_is_kept_whole_and_drawn_short(window):
    master, text = Master.opening(window, [diper()], [guard()]), "A long tale. " * 5000 + "The end"
    window.dice.load(5, 6)
    master.keys("R")
    master.controller.do(Note(text=text))
    (log,) = visible(window, LogList)
    assert log.rows[0].height() < 3000
    assert text in master.log()[0]


def test_the_palette_finds_one_of_a_crowd_by_name(window):
    Master.opening(window, [diper()], [guard()] * 45)
    press(window, "Ctrl+K")
    (palette,) = visible(window, Palette)
    assert len(palette.found) < 300
    QTest.keyClicks(window.focusWidget(), "guardia 37 flees")
    assert [command.text for command in palette.found] == ["Guardia 37: State › Flees"]


def test_highlights_keep_the_first_few_and_the_last_of_a_kind(window):
    encounter = Master.opening(window, [diper()], [guard()]).controller.encounter
    for characteristic, modifier in [("INT", n) for n in range(1, 7)] + [("FOR", 7)]:
        window.dice.load(5)
        encounter.perform(Check(by="guardia", characteristic=characteristic, difficulty=1, modifier=modifier))
    assert [played.action.modifier for played in encounter.highlights(["characteristic"], 2)] == [1, 2, 6, 7]


def test_rows_that_are_left_alone_look_as_they_would_if_drawn_again(window):
    master = Master.opening(window, [diper()], [guard()] * 3)
    window.dice.load(9, 1, 2, 3)
    master.keys("R", "T", "N")
    master.controller.do(Wound(on="guardia_3", part="head", points=3))
    QTest.qWait(30)
    area = QRect(master.roster.mapTo(window, QPoint()), master.roster.size())

    def on_screen():
        return window.screen().grabWindow(window.winId(), *area.getRect()).toImage()

    patched = on_screen()
    master.roster.viewport().repaint()
    assert not patched.isNull() and patched == on_screen()
    master.keys("T")
    assert patched != on_screen()

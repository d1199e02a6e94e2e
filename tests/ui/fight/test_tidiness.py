"""The fight screen offers each thing once, and only while it can be done."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QScrollArea

from coema_desktop import i18n
from coema_desktop.ui.fight.cards import CardDrawing
from coema_desktop.ui.fight.log import PAGE, LogList
from coema_desktop.ui.fight.tabbed_stage import TabbedStage
from coema_desktop.ui.fight.top_bar import TopBar
from coema_desktop.ui.theme import apply_theme, colour
from coema_desktop.ui.widgets.painting import text_width
from coema_desktop.words.log import Card, Sum
from tests.table import diper, guard
from tests.ui.driving import click, find, press, sees, visible
from tests.ui.fight.field.hands import stand
from tests.ui.fight.steps import Master


def menu(window):
    click(window, "More")
    opened = QApplication.activePopupWidget()
    texts = {action.text().split("\t")[0] for action in opened.actions()}
    opened.close()
    return texts


def palette(window):
    return [command.text for command in window.current.commands()]


def test_what_has_a_button_is_in_the_palette_but_not_in_the_menu(window, duel):
    with_buttons = {"Add combatants", "Master’s notes…", "Players’ screen"}
    assert not menu(window) & {*with_buttons, "TV"}
    assert with_buttons <= set(palette(window))


def test_the_menu_offers_only_dice_that_somebody_lacks(window, duel):
    both = {"Real dice for everybody", "The app’s dice for everybody"}
    assert menu(window) & both == {"Real dice for everybody"}
    click(window, "More")
    duel.pick("Real dice for everybody")
    assert menu(window) & both == {"The app’s dice for everybody"}


def test_initiative_is_offered_once(window):
    master = Master.opening(window, [diper()], [guard()])

    def buttons():
        return [each.text().strip() for each in visible(window, QAbstractButton)]

    assert (buttons().count("Roll initiative"), palette(window).count("Roll initiative")) == (1, 1)
    click(window, "Check")
    assert buttons().count("Roll initiative") == 1
    window.dice.load(6, 3)
    click(window, "Roll initiative")
    assert (master.fight.round, "Next turn" in buttons()) == (1, True)


def test_an_ended_fight_offers_no_choices_until_it_is_reopened(window, duel):
    (stage,) = visible(window, TabbedStage)
    duel.keys("Ctrl+E")
    duel.dialog().accept()
    duel.come_back()
    assert (stage.bar.isEnabled(), stage.tab.isVisible()) == (False, False)
    assert stage.body.selection() is None
    duel.aim_at("SiR Diper")
    assert stage.tab.subject().name == "SiR Diper"
    click(window, "Reopen the fight")
    assert (stage.bar.isEnabled(), stage.tab.isVisible()) == (True, True)
    assert duel.pair() == ("SiR Diper", "Guardia")


def test_a_term_too_long_for_a_card_is_wrapped_and_keeps_its_number(window):
    term = "+ Lanciare incantesimi 11"
    card = Card("Ilaria", sums=(Sum("Lancio", (("d10", "7"),), (term,), "18"),))
    pieces = CardDrawing(card, text_width(term, "small") + 30)._pieces
    (numbered,) = (piece for piece in pieces if piece.text.endswith("11"))
    assert text_width(numbered.text, "small") <= numbered.area.width()


def test_the_links_above_the_log_are_whole_with_the_largest_text(window):
    apply_theme("light", 1.3)
    with i18n.speaking("it"):
        master = Master.opening(window, [diper()], [guard()])
        master.enter(6, 3)
        master.enter(1, 20)
        for name in ("Fortuna", "Conseguenza"):
            link = find(window, name, QAbstractButton)
            assert link.width() >= link.sizeHint().width()


def test_a_shared_parry_needs_no_scrolling_with_the_largest_text(window):
    apply_theme("light", 1.3)
    window.resize(1366, 749)
    with i18n.speaking("it"):
        master = Master.opening(window, [diper()], [guard(name="One"), guard(name="Two")])
        master.enter(2, 10, 9)
        (stage,) = visible(window, TabbedStage)
        assert sees(window, "Tiene 5 per un altro nemico")
        assert [area.verticalScrollBar().maximum() for area in visible(stage, QScrollArea)] == [0]


def test_lining_up_a_crowd_leaves_the_log_as_it_was(window):
    master = Master.opening(window, [diper()], [guard()] * PAGE)
    master.enter(10, *[1] * PAGE)
    master.enter(3, 8)
    before = master.log()
    stand(master, {c.name: (2 * n, 0) for n, c in enumerate(master.fight.combatants.values())})
    assert master.log() == before


def test_the_fights_name_takes_what_room_the_bar_has_with_the_largest_text(window):
    apply_theme("light", 1.3)
    window.resize(1366, 749)
    with i18n.speaking("it"):
        master = Master.sample(window, "coema")
        master.enter(*[5] * 8)
        (name,) = visible(visible(window, TopBar)[0], QLineEdit)
        assert name.width() > text_width(name.text(), "section") + 16


def test_the_card_that_the_links_are_for_is_outlined(window, duel):
    duel.enter(3, 8)
    (log,) = visible(window, LogList)

    def outlined():
        picture = log.viewport().grab().toImage()
        edges = (log.visualRect(log.model().index(n, 0)).topLeft() + QPoint(0, 20) for n in (0, 1))
        return [picture.pixelColor(edge) == colour("accent") for edge in edges]

    assert outlined() == [False, False]
    log.setFocus()
    press(log, "Down")
    assert outlined() == [True, False]
    press(log, "Down")
    assert outlined() == [False, True]

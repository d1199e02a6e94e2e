from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from coema_desktop import i18n
from coema_desktop.play import characters
from coema_desktop.play.d20 import samples as d20
from tests.ui.driving import click, click_row, fill, find, press, sees


def test_a_topic_shows_its_table_and_marks_its_rulings(window):
    click(window, "Rules")
    click_row(find(window, "Topics"), "Hit points")
    text = window.current.page.toPlainText()
    assert "Each arm" in text
    assert "RULING" in text


def test_search_ignores_accents_and_marks_the_words(window):
    with i18n.speaking("it"):
        page = window.go("rules").page
        fill(window, "Cerca nelle regole", "ABILITA", leave=False)
        assert page.topic.id == "coema.skills"
        assert {mark.cursor.selectedText().lower() for mark in page.extraSelections()} == {"abilità"}
        press(window, "Down")
        assert page.topic.id != "coema.skills"


def test_an_italian_singular_finds_the_plural_title_first(window):
    with i18n.speaking("it"):
        page = window.go("rules").page
        fill(window, "Cerca nelle regole", "attacco")
        assert page.topic.title == "Attacchi in corpo a corpo"


def test_search_puts_the_game_in_use_first(window):
    page = window.go("rules").page
    fill(window, "Search the rules", "attack")
    assert page.topic.id.startswith("coema.")
    window.go("characters", characters.create(window.desk, next(iter(d20.heroes().values()))))
    click(window, "Rules")
    assert page.topic.id.startswith("d20.")


def test_a_search_that_finds_nothing_says_what_to_do(window):
    page = window.go("rules").page
    fill(window, "Search the rules", "<b>(xyzzy")
    assert sees(window, "No rule has those words")
    click(window, "Show every rule")
    assert page.isVisible()


def test_the_list_of_rulings_leads_to_their_topics(window):
    page = window.go("rules").page
    click_row(find(window, "Topics"), "All the rulings")
    cursor = page.document().find("Hit points")
    cursor.setPosition(cursor.selectionStart() + 3)
    QTest.mouseClick(page.viewport(), Qt.LeftButton, pos=page.cursorRect(cursor).center())
    assert page.topic.id == "coema.hit_points"


def test_the_contents_begin_with_the_game_in_use(window):
    page = window.go("rules").page
    assert page.topic.id.startswith("coema.")
    window.go("characters", characters.create(window.desk, next(iter(d20.heroes().values()))))
    click(window, "Rules")
    assert page.topic.id == "d20.rolls"
    topics = find(window, "Topics")
    headings = [item.text() for item in map(topics.item, range(topics.count())) if not item.flags()]
    assert headings[:5] == ["Opposed d20", "Beyond the book", "The field", "Item breakage", "SiR Diper CoeMa"]

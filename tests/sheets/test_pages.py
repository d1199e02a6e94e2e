from dataclasses import replace

import pytest

from coema_desktop.errors import UserError
from coema_desktop.i18n import speaking
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.fields import LARGEST
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.documents import encounter_report, foe_cards, table_aid
from coema_desktop.sheets.flow import Block
from coema_desktop.sheets.options import PrintOptions
from coema_desktop.sheets.text import BODY
from coema_desktop.words.log import describe
from tests.sheets.characters import HOARDER, MAGE, WOLF, WOUNDED, played_out, random_character
from tests.sheets.reading import Printed, sound

ITALIAN_LETTER = PrintOptions("letter", "it")


def test_the_reader_of_these_tests_sees_faults():
    def draw(pen, box):
        pen.text(100, 100, BODY("uno"))
        pen.text(102, 104, BODY("due"))
        pen.text(10, 200, BODY("tre"))
        pen.text(100, 300, BODY._replace(size=5)("quattro"))

    booklet = Booklet("Faults", PrintOptions())
    booklet.add("Faults", [[(Block(0, draw), booklet.area)]])
    assert {fault[1] for fault in Printed(booklet.finish()).faults()} == {"overlap", "outside", "small"}


def test_six_foes_share_a_page():
    printed = sound(foe_cards([replace(WOLF, name=f"Lupo {n}") for n in range(1, 7)], ITALIAN_LETTER))
    (page,) = printed.pages
    assert all(f"Lupo {n} FOR 6 COS 5" in page for n in range(1, 7))
    assert page.count("Lacerazione +6 DIFESA Schivata +9") == 6


def test_a_card_shows_present_values_unless_it_is_fresh():
    assert "Parry +5 SKILLS" in sound(foe_cards([WOUNDED])).text
    assert "Parry +10 · Shield +5" in sound(foe_cards([WOUNDED], PrintOptions(fresh=True))).text


def test_cards_of_any_size_are_printed_whole():
    giant = replace(WOLF, characteristics=dict.fromkeys(CHARACTERISTICS, LARGEST))
    foes = [MAGE, HOARDER, giant, *map(random_character, range(4))]
    text = sound(foe_cards(foes, ITALIAN_LETTER)).text
    assert all(word in text for word in (*HOARDER.notes.split(), *(foe.name for foe in foes), "Nebbia 12"))


def test_cards_of_nobody_are_refused():
    with pytest.raises(UserError, match="nobody"):
        foe_cards([])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("language", "arm"), [("it", "Braccio destro"), ("en", "Right arm")])
def test_the_table_aid_is_one_page_with_the_three_tables(paper, language, arm):
    (page,) = sound(table_aid(PrintOptions(paper, language))).pages
    assert " 1 0 2 1 3 1 4 2 5 2 6 3 7 4 8 5 9 6 10 7 " in page
    assert f"{arm} −4 6, 8 " in page


@pytest.mark.parametrize("case", ["coema-long-1", "coema-book-spells", "kairon-lair"])
def test_a_report_holds_everybody_and_the_whole_log(case):
    fight, log, _warnings = played_out(case)
    printed = sound(encounter_report("La torre", fight, log, ITALIAN_LETTER))
    assert printed.metadata["Title"] == "La torre · Resoconto dello scontro"
    assert all(each.name in printed.pages[0] for each in fight.combatants.values())
    with speaking("it"):
        cards = [describe(played, fight) for played in log]
    for card in cards:
        for line in (card.title, *map(str, card.sums), *(remark.text for remark in card.remarks)):
            assert " ".join(line.split()) in printed.text


def test_a_report_says_how_each_one_fared():
    fight, _log, _warnings = played_out("coema-shield")
    next(iter(fight.combatants.values())).take_sheet(WOUNDED)
    fight.notes = "Pioveva."
    text = sound(encounter_report("Prova", fight, [])).text
    for expected in ("Left leg 2/5 (hurt)", "VOL 6/8", "Pioveva.", "Nothing has happened yet."):
        assert expected in text


def test_an_endless_log_is_refused_at_once():
    fight, log, _warnings = played_out("coema-shield")
    with pytest.raises(UserError, match="too much text"):
        encounter_report("Prova", fight, log * 20_000)

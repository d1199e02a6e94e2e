from coema_desktop import i18n
from coema_desktop.play import characters, samples
from coema_desktop.play.coema.samples import foes, heroes
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.ranged import missiles_left
from coema_desktop.words.creation import broken_rules
from tests.table import diper


def test_everybody_is_legal_and_within_their_load():
    for sheet in (heroes() | foes()).values():
        assert (broken_rules(sheet), list(sheet.flaws())) == ([], [])
        assert sheet.load <= sheet.load_limit


def test_sir_diper_is_the_books():
    ours, books = heroes()["diper"], diper()
    for field in ("characteristics", "skills", "gifts", "weapons", "armour", "shield", "load", "gold"):
        assert getattr(ours, field) == getattr(books, field)


def test_they_are_written_in_the_users_language(desk):
    with i18n.speaking("it"):
        first, *_others = samples.add_characters(desk)
        assert foes()["guard_2"].name == "Guardia 2"
    assert characters.load(desk, first).profession.name == "Sicario"


def test_asking_again_adds_only_who_has_gone(desk):
    first = samples.add_characters(desk)
    desk.delete(first[1])
    again = samples.add_characters(desk)
    assert [old == new for old, new in zip(first, again, strict=True)] == [True, False, True, True]
    assert len(desk.rows()) == 4


def test_the_fight_is_prepared_with_the_librarys_characters(desk):
    party = samples.add_characters(desk)
    encounter = Encounter(desk, samples.add_fight(desk))
    assert (encounter.phase, encounter.fight.options.track_gear) == ("prepared", True)
    assert list(encounter.links.values()) == party
    assert missiles_left(encounter.fight["brunilde"]) == 20
    encounter.perform(Round())
    assert len(encounter.fight.order) == 8
    assert samples.add_fight(desk) == encounter.id


def test_one_undo_takes_back_the_fight_and_its_party(desk):
    samples.add_fight(desk)
    desk.undo()
    assert desk.rows() == []

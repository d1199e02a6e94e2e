import re

from coema_desktop.play.players_view import players_view
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.unarmed import Punch
from coema_desktop.rules.cup import Die
from coema_desktop.rules.master import Afflict, Arrange, Leave, Note
from coema_desktop.rules.referee import play_script
from tests.table import diper, fight_of, guard


def view_after(*steps):
    fight = fight_of({"diper": diper(luck=3)}, {"guard": guard(), "spy": guard(name="Spia")})
    fight.notes = "segreto"
    log = [
        play_script(fight, action, [Die(*d) if isinstance(d, tuple) else Die(d) for d in dice])
        for action, *dice in steps
    ]
    return players_view(fight, log)


def text(view):
    return "\n".join(line for card in view.log for line in card.lines())


def test_an_enemys_wound_shows_with_no_number():
    view = view_after(
        (Melee(by="diper", on="guard", weapon="sword"), (6, None, 1), 4),
        (Punch(by="diper", on="spy"), 10, 2),
    )
    assert "Guardia is hit: Torso" in text(view)
    assert "Spia faints" in text(view)
    assert not re.search(r"\d|luck", text(view), re.IGNORECASE)
    enemy = view.order[1]
    assert (enemy.initiative, enemy.looks.numbers, enemy.looks.parts["torso"][0]) == (None, "", "hurt")


def test_the_party_sees_its_own_numbers():
    view = view_after(
        (Round(), 6, 3, 3), (Melee(by="guard", on="diper", weapon="sword", defence="brace"), 5, 4)
    )
    assert "SiR Diper, Torso: 5/8 [3 HP]" in text(view)
    assert (view.order[0].initiative, view.order[0].looks.numbers) == (14, "29/32 HP · VOL 8")


def test_notes_and_conditions_are_the_masters():
    view = view_after(
        (Note(text="trappola"),),
        (Afflict(on="diper", name="maledizione"),),
        (Note(text="Piove", public=True),),
    )
    assert text(view) == "Piove"
    assert not re.search("segreto|trappola|maledizione", repr(view))


def test_what_was_done_in_hiding_stays_unseen_after_it():
    hidden = [
        (Arrange(on=("spy",), hidden=True),),
        (Round(), 3, 1, 10),
        (Melee(by="spy", on="diper", weapon="sword"), 9, 2),
        (Melee(by="diper", on="spy", weapon="sword"), 2, 9),
    ]
    assert "Spia" not in repr(view_after(*hidden))
    assert "Spia" not in repr(view_after(*hidden, (Leave(on="spy"),)))
    revealed = view_after(*hidden, (Arrange(on=("spy",), hidden=False),))
    assert revealed.order[0].name == "Spia"
    assert text(revealed) == "Someone wounds SiR Diper\nSiR Diper, Torso: 7/8 [1 HP]\nRound 1"


def test_a_hidden_foes_miss_shows_nothing():
    miss = Melee(by="spy", on="diper", weapon="sword"), 2, 9
    assert text(view_after((Arrange(on=("spy",), hidden=True),), miss)) == ""


def test_an_alias_stands_for_the_name_until_it_is_revealed():
    masked = [
        (Arrange(on=("spy",), alias="Un frate"),),
        (Melee(by="spy", on="diper", weapon="sword"), 9, 2),
    ]
    assert "Un frate → SiR Diper" in text(view_after(*masked))
    assert "Spia" not in repr(view_after(*masked))
    assert "Spia" not in repr(view_after(*masked, (Leave(on="spy"),)))
    revealed = view_after(*masked, (Arrange(on=("spy",), alias=""),))
    assert text(revealed).startswith("“Un frate” turns out to be Spia")


def test_a_hidden_turn_leaves_no_gap():
    view = view_after((Arrange(on=("spy",), hidden=True),), (Round(), 3, 1, 10))
    assert [(seen.name, seen.acting) for seen in view.order] == [("SiR Diper", True), ("Guardia", False)]

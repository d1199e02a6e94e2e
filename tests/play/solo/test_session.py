"""Every move that a playbook offers can be made, answered and taken back."""

from dataclasses import replace
from random import Random

import pytest

from coema_desktop.errors import UserError
from coema_desktop.games import GAMES
from coema_desktop.play import characters
from coema_desktop.play.game import play_of
from coema_desktop.play.solo.playbook import Chosen, offer
from coema_desktop.play.solo.session import Attempt, Session
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.overrides import Wound
from coema_desktop.rules.coema.spells import SPELLS
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.solo import ENDLESS, SELF, foes_roll
from tests.table import diper, ilaria

ITEMS = (
    Item("Scroll", kind="scroll", spell="sleep"),
    Item("Potion", kind="potion", spell="shock"),
    Item("Ring", kind="magic", will=6),
)
SHEETS = {game: lambda game=game: next(iter(play_of(game).samples().heroes().values())) for game in GAMES}
SHEETS["mage"] = lambda: ilaria(spells=tuple(SPELLS), items=ITEMS, weapons=("dagger", "javelin"))


def session_of(desk, sheet):
    playbook = play_of(system_of(sheet).id).playbook(desk)
    return Session(desk, characters.create(desk, sheet), playbook, RandomDice(Random(4)))


def moves_of(session):
    book, fight = session.playbook, session.fight
    sections = (*book.sections(fight, Chosen()), *book.upkeep(fight, Chosen()))
    return [move for section in sections for move in section.moves if not offer(fight, move).refusal]


@pytest.mark.parametrize("name", SHEETS)
def test_every_move(desk, name):
    session = session_of(desk, SHEETS[name]())
    sheet = characters.load(desk, session.id)
    for move in moves_of(session):
        session.play(Attempt(move))
        told = session.rolls[0].lines()
        if move.opposition and foes_roll(session.latest.end, session.latest.played):
            assert not session.latest.played.result.damage or move.action.do == "cast", move.text
            session.amend(replace(session.latest.attempt, total=14))
            told += session.rolls[0].lines()
            assert any("14" in line for line in told), told
        assert told and len(session.rolls) == 1
        assert not any(str(ENDLESS)[:3] in line or "500" in line for line in told), told
        session.undo()
        assert (characters.load(desk, session.id), session.rolls) == (sheet, ())


def test_an_edit_made_meanwhile_is_never_overwritten(desk):
    session = session_of(desk, diper())
    attempt = Attempt(replace(moves_of(session)[0], action=Wound(on=SELF, part="torso", points=2)))
    session.play(attempt)
    characters.edit(desk, session.id, lambda sheet: replace(sheet, gold=99))
    for again in (lambda: session.amend(attempt), session.undo):
        with pytest.raises(UserError, match="changed"):
            again()
    sheet = characters.load(desk, session.id)
    assert (sheet.gold, sheet.wounds) == (99, {"torso": 2})

"""A condition ends at the same place in the order, in every rule set."""

import pytest

from coema_desktop.play.game import play_of
from coema_desktop.rules.cup import Die
from coema_desktop.rules.fight import Condition
from coema_desktop.rules.master import Afflict, Arrange, Entrant, Join, Leave
from coema_desktop.rules.referee import play
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.rules.rolemaster.declarations import Declared
from coema_desktop.rules.turns import NextTurn

DAZZLED = Afflict(on="c", name="Dazzled", modifier=-4, rounds=1)


class Table:
    """Alike, and with equal dice, they act in their order of entry."""

    def __init__(self, system):
        self.fight = system.new_fight()
        sheet = next(iter(play_of(system.id).samples().heroes().values()))
        self.do(Join(entrants=tuple(Entrant(id, sheet) for id in "abc")))

    def do(self, action):
        play(self.fight, action, lambda ask: Die(5))

    def go_to(self, round, id):
        fight = self.fight
        while not (fight.round == round and fight.current and fight.current.id == id):
            assert fight.round <= round
            declared = {
                c.id: (Declared(kind="move", phase="normal", activity=20),)
                for c in fight.combatants.values()
                if c.able
            }
            keys = {"declared": declared} if fight.system.id == "rolemaster" else {}
            self.do(NextTurn() if fight.current else fight.system.actions["round"](**keys))

    @property
    def dazzled(self):
        return bool(self.fight["c"].conditions)


@pytest.fixture(params=SYSTEMS.values(), ids=list(SYSTEMS))
def table(request):
    return Table(request.param)


def test_the_skipped_do_not_shorten_it(table):
    table.do(Arrange(on=("a", "b"), stance="surprised"))
    table.go_to(1, "c")
    table.do(DAZZLED)
    table.go_to(2, "b")
    assert table.dazzled
    table.go_to(2, "c")
    assert not table.dazzled


@pytest.mark.parametrize("going", [Leave(on="a"), Arrange(on=("a",), stance="fled")])
def test_the_gone_do_not_lengthen_it(table, going):
    table.go_to(1, "c")
    table.do(DAZZLED)
    table.do(going)
    table.go_to(2, "b")
    assert table.dazzled
    table.go_to(2, "c")
    assert not table.dazzled


def test_one_stored_with_no_place_still_counts_turns(table):
    table.go_to(1, "c")
    table.fight["c"].conditions = (Condition("Dazzled", until=(2, 1)),)
    table.go_to(2, "a")
    assert table.dazzled
    table.go_to(2, "b")
    assert not table.dazzled

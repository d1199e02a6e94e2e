from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.ranged import Shoot, Throw
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.reach import engaged_with, range_of
from tests.table import diper, guard


def fight_of(party, foes):
    fight = COEMA.new_fight()
    for side, sheets in (("party", party), ("foes", foes)):
        fight.combatants |= {id: Figure.of(sheet, id, side) for id, sheet in sheets.items()}
    return fight


def test_those_who_are_on_a_figure_engage_it_and_all_do_once_it_is_alone():
    fight = fight_of({"a": diper(), "b": diper()}, {"x": guard(), "y": guard(), "z": guard(weapons=("bow",))})
    fight["x"].target = fight["z"].target = "a"
    fight["z"].in_hand = "bow"
    assert [each.id for each in engaged_with(fight, fight["a"])] == ["x"]
    fight["b"].stance = "fled"
    assert [each.id for each in engaged_with(fight, fight["a"])] == ["x", "y"]


def test_each_attack_has_its_range():
    fight = fight_of({"a": diper(weapons=("sword", "dagger", "bow"))}, {"x": guard()})
    attacks = (
        Melee(by="a", on="x", weapon="sword"),
        Throw(by="a", on="x", weapon="dagger", distance=1),
        Shoot(by="a", on="x", weapon="bow", distance=1),
    )
    assert [range_of(fight, each) for each in attacks] == [0, fight["a"].sheet.characteristics["FOR"], 40]

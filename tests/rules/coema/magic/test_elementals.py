import pytest

from coema_desktop.play.players_view import players_view
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.magic.elementals import Clash, GiveOrder, Quench, count_words, words_left
from coema_desktop.rules.coema.magic.summoning import Summon, circle_radius
from coema_desktop.rules.coema.overrides import Drain
from coema_desktop.rules.cup import Die
from coema_desktop.rules.referee import play_script
from coema_desktop.rules.refusal import Forbidden
from tests.mages import moz, summoner
from tests.table import act, fight_of

FIRE, WATER = "fire_elemental_1", "water_elemental_1"


def summon(fight, element="fire", by="mage", **keys):
    act(fight, Summon(by=by, element=element, modifier=20, control_modifier=20, **keys), 5, 10)
    return fight


def alone(**changes):
    return fight_of({"mage": summoner(**changes)})


def test_the_books_circles():
    assert (circle_radius(20), circle_radius(25)) == (3.18, 3.98)


def test_the_elemental_at_22_joins_the_round_on_its_mages_side():
    fight = fight_of({"mage": summoner()}, {"moz": moz()})
    act(fight, Round(), 9, 9)
    act(fight, Summon(by="mage", element="fire", difficulty=22), 8, 12, 3)
    assert set(fight[FIRE].sheet.characteristics.values()) == {7}
    assert (fight.order, fight[FIRE].side, fight.current.id) == (("mage", "moz", FIRE), "party", "moz")
    assert fight["mage"].drain == {"COS": 1, "VOL": 1}


def test_a_failed_summoning_is_paid_for():
    fight = alone()
    assert act(fight, Summon(by="mage", element="air", difficulty=22), 7, 11).outcome == "failure"
    assert (list(fight.combatants), fight["mage"].drain) == (["mage"], {"COS": 1, "VOL": 10, "INT": 2})


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"advances": {"spellcasting": 4}}, "takes spellcasting"),
        ({"initiated": False}, "No mentor"),
        ({"realms": ("air",)}, "not open"),
        ({"drain": {"COS": 5}}, "last COS"),
    ],
)
def test_who_cannot_summon(changes, reason):
    with pytest.raises(Forbidden, match=reason):
        Summon(by="mage", element="fire").prepare(alone(**changes))


def test_orders_add_up_to_its_intuition():
    assert count_words("  Brucia l’orco — subito ! ") == 3
    fight = summon(alone())
    act(fight, GiveOrder(on=FIRE, text="Guard this door"))
    with pytest.raises(Forbidden, match="Too many words"):
        act(fight, GiveOrder(on=FIRE, text="Burn the bridge"))
    act(fight, GiveOrder(on=FIRE, text="Follow me"))
    assert words_left(fight[FIRE]) == 0
    assert "no more words" in GiveOrder(on=FIRE, text="Stop").refusal(fight).reason


def test_it_absorbs_only_what_failed_control_costs_until_it_dissolves():
    fight = summon(alone(), duty="absorb")
    assert "not summoned to obey" in GiveOrder(on=FIRE, text="Stop").refusal(fight).reason
    act(fight, Cast(by="mage", spell="fog"), 5, 20)
    assert (fight["mage"].undrained("VOL"), fight[FIRE].undrained("VOL")) == (8, 5)
    act(fight, Cast(by="mage", spell="fireball", difficulty=17), 2, 1)
    assert (fight["mage"].undrained("VOL"), fight[FIRE].status) == (6, "dead")


@pytest.mark.parametrize("action", [Quench(on=FIRE), Drain(on=FIRE, characteristic="PRO", points=5)])
def test_what_destroys_it(action):
    fight = summon(alone())
    assert act(fight, action).events[-1].code == "destroyed"
    assert Quench(on=FIRE).refusal(fight)


@pytest.mark.parametrize(("fire", "water", "left"), [(24, 20, []), (25, 20, [FIRE]), (21, 27, [WATER])])
def test_only_twice_the_might_survives_a_clash(fire, water, left):
    fight = summon(summon(alone(), difficulty=fire), "water", difficulty=water)
    act(fight, Clash(by=FIRE, on=WATER))
    assert [id for id in (FIRE, WATER) if fight[id].able] == left


def test_only_opposites_clash():
    fight = summon(summon(alone()), "air")
    assert "fire and water" in Clash(by=FIRE, on="air_elemental_1").refusal(fight).reason


def test_the_players_read_no_number_of_an_enemys_elemental():
    fight = summon(fight_of({"mage": summoner()}, {"foe": summoner(name="Orm")}), "water", name="Wave")
    log = [
        play_script(fight, Summon(by="foe", element="fire", difficulty=22, name="Flame"), [Die(9), Die(20)]),
        play_script(fight, GiveOrder(on=FIRE, text="Kill them"), []),
        play_script(fight, Clash(by=WATER, on=FIRE), []),
    ]
    told = " ".join(line for card in players_view(fight, log).log for line in card.lines())
    assert "Flame answers the call" in told
    assert "Wave clashes with Flame" in told
    assert "Kill" not in told
    assert not any(map(str.isdigit, told))

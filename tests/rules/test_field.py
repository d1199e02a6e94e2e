"""The field feeds the rules, through files as a user writes them."""

import json

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.actions import write_action
from coema_desktop.formats.codec import Reading
from coema_desktop.formats.encounters import read_encounter, write_encounter
from coema_desktop.formats.place import NOWHERE
from coema_desktop.play.replay import replay
from coema_desktop.rules import formations, reach
from coema_desktop.rules.field import metres_between
from coema_desktop.rules.proposals import likely_target
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.words.log import describe

BODY = {"FOR": 8, "COS": 8, "PRO": 7, "INT": 7, "VOL": 7}


def figure(id, at=None, side="foes", **keys):
    skills = {"missile": 8, "spellcasting": 12}
    sheet = {"characteristics": BODY, "weapons": ["bow"], "skills": skills, "spells": ["fireball", "fog"]}
    return {"id": id, "name": id, "side": side, "at": at} | sheet | keys


def read(combatants, actions=(), system="coema", **keys):
    document = {"combatants": combatants, "actions": list(actions)} | keys
    return read_encounter(document, NOWHERE, Reading(SYSTEMS[system]))


def played(*arguments, **keys):
    return replay(read(*arguments, **keys), NOWHERE)


def shot(**keys):
    return {"do": "shoot", "by": "a", "on": "b", "weapon": "bow", "aim": "torso", "dice": [10, 5]} | keys


@pytest.mark.parametrize(("one", "other", "metres"), [(0, 2.5, 3), (0, 2.49, 2), (1.6, 4.1, 3), (0, 0.5, 1)])
def test_a_distance_is_rounded_halves_up(one, other, metres):
    assert metres_between((one, 0), (other, 0)) == metres


def test_a_shot_takes_the_fields_numbers_unless_it_has_its_own():
    pair = [figure("a", [0, 0], "party"), figure("b", [21, 28], cover=5)]
    log = played(pair, [shot(), shot(distance=0, cover=0), shot()]).log
    field, given, again = (each.result.rolls[0] for each in log)
    assert (field.goal, given.goal, again.goal) == (35, 0, 35)
    assert given.total - field.total == 5 == given.total - again.total


def test_a_shot_needs_a_distance_from_somewhere():
    with pytest.raises(UserError, match="distance"):
        played([figure("a", [0, 0], "party"), figure("b")], [shot()])


def test_moving_loses_cover_and_leaves_the_turn_alone():
    actions = [{"do": "round", "dice": [9, 1]}, {"do": "place", "on": "a", "at": [3, 4]}]
    done = played([figure("a", [0, 0], "party", cover=3), figure("b")], actions)
    assert (done.fight["a"].cover, done.fight.current.id) == (0, "a")
    state = done.report()["state"]
    assert state["a"]["at"] == [3, 4]
    assert "at" not in state["b"]


def test_an_area_takes_friends_and_the_caster_but_not_the_dead_or_fled():
    crowd = [
        figure("a", [0, 0], "party"),
        figure("far", [10.5, 0]),
        figure("edge", [10.4, 0]),
        figure("dead", [5, 0], status="dead"),
        figure("fled", [5, 0], stance="fled"),
        figure("unplaced"),
    ]
    cast = {"do": "cast", "by": "a", "spell": "fireball", "at": [5, 0]}
    done = played(crowd, [cast | {"dice": [9, 20, 5, 5]}])
    assert describe(done.log[0], done.fight).title == "a → edge"
    assert done.log[0].target_ids == ("a", "edge")
    assert played(crowd, [cast | {"on": "far", "dice": [9, 20, 5]}]).log[0].target_ids == ("far",)
    assert played(crowd, [cast | {"at": [99, 99], "dice": [9, 20]}]).log[0].result.damage == 0
    with pytest.raises(UserError, match="no radius"):
        played(crowd, [cast | {"spell": "fog", "dice": [9, 20]}])


def test_the_field_decides_engagement_where_both_are_placed():
    fight = read([figure("a", [0, 0], "party"), figure("near", [2.4, 0]), figure("far", [2.5, 0])]).start
    fight["far"].target = "a"
    assert [foe.id for foe in reach.engaged_with(fight, fight["a"])] == ["near"]


@pytest.mark.parametrize(
    ("x", "step"), [(30, ((10, 0), 10, True)), (6, ((5, 0), 5, False)), (7, ((6, 0), 6, True)), (1, None)]
)
def test_an_advance_stops_short_and_a_long_one_ends_the_turn(x, step):
    fight = read([figure("a", [0, 0], "party"), figure("b", [x, 0])]).start
    assert reach.advance(fight, fight["a"], fight["b"]) == step


def test_places_and_the_map_are_written_back():
    ground = {"picture": "abc", "frame": [0, 0, 40, 30], "hidden": [[1, 2, 3, 4]]}
    encounter = read([figure("a", [0, 0], cover=2)], map=ground)
    document = json.loads(json.dumps(write_encounter(encounter, [])))
    assert document["map"] == ground
    assert (document["combatants"][0]["at"], document["combatants"][0]["cover"]) == ([0, 0], 2)


def test_sides_line_up_and_newcomers_stand_apart():
    fight = read([figure("a", side="party"), *(figure(f"foe{n}") for n in range(30))]).start
    for id, at in formations.lined_up(fight, 30).items():
        fight[id].at = at
    assert min(reach.distance(fight["a"], foe) for foe in fight.enemies_of(fight["a"])) == 30
    places = [each.at for each in fight.combatants.values()] + formations.places_for(fight, ["foes"] * 9)
    assert len(set(places)) == 40
    assert metres_between(formations.at_distance(fight, ["foe3"], 15)["foe3"], fight["a"].at) == 15


def test_a_given_cover_of_zero_is_written_and_one_left_open_is_not():
    open_, given = (step.action for step in read([figure("a")], [shot(), shot(cover=0)]).steps)
    assert "cover" not in write_action(open_)
    assert write_action(given)["cover"] == 0


def test_a_foe_in_a_hidden_area_is_not_the_likely_target():
    crowd = [figure("a", [0, 0], "party"), figure("lurker", [5, 0]), figure("seen", [20, 0])]
    fight = read(crowd, map={"hidden": [[4, -1, 2, 2]]}).start
    assert likely_target(fight, fight["a"]).id == "seen"

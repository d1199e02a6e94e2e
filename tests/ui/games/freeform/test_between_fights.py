"""The end of a fight, a rest and a party's check, in the games with freeform sheets."""

from dataclasses import replace

import pytest

from coema_desktop.play import bestiary, characters, parties
from coema_desktop.play.adventures import course, store
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.freeform.recovery import rates_of
from coema_desktop.play.game import play_of
from coema_desktop.rules.belonging import Belonging
from coema_desktop.rules.fight import Condition
from coema_desktop.rules.freeform.overrides import SetStatus, Wound
from coema_desktop.rules.goods import holdings_of
from coema_desktop.rules.kairon import character as kairon
from coema_desktop.rules.kairon.turns import Ail
from coema_desktop.rules.master import Afflict
from coema_desktop.rules.rolemaster import character as rolemaster
from coema_desktop.rules.rolemaster.actions import Inflict
from coema_desktop.rules.rolemaster.tables import Critical
from coema_desktop.ui.kit.game import ui_of
from tests.ui.driving import choose, click, fill, sees
from tests.ui.games.coema.campaign.steps import dialog_of, leave, rest_a_night

GAMES = ("d20", "kairon", "rolemaster")


class Table:
    """Two sample heroes on an adventure."""

    def __init__(self, window, desk, dice, game, **changes):
        self.window, self.desk, self.dice, self.game = window, desk, dice, game
        heroes = list(play_of(game).samples().heroes().values())[:2]
        self.ids = [characters.create(desk, replace(hero, **changes)) for hero in heroes]
        self.party = parties.create(desk, self.ids, system=game)
        self.adventure = course.create(desk, system=game)
        course.begin_plainly(desk, self.party, self.adventure)

    @property
    def sheets(self):
        return [characters.load(self.desk, id) for id in self.ids]

    def diary(self, kind):
        return [line for line in store.read(self.desk.record(self.adventure)).diary if line.kind == kind]

    def ending(self, *actions):
        """Two veterans lie dead."""
        fight = self.fight = Encounter(self.desk, parties.start_encounter(self.desk, self.party), self.dice)
        fight.perform(
            fight.joining([Arrival(bestiary.load(self.desk, f"{self.game}:veteran"), "foes", 2)])[0]
        )
        fight.perform_all([*(SetStatus(on=f"veteran_{n}", status="dead") for n in (1, 2)), *actions])
        click(self.window.go("fight", fight.id), "End fight")
        return dialog_of(self.window)


@pytest.fixture
def table(window, desk, dice):
    return lambda game, **changes: Table(window, desk, dice, game, **changes)


@pytest.mark.parametrize("game", GAMES)
def test_the_end_shares_the_loot_keeps_a_curse_and_writes_the_diary(table, game):
    at = table(game)
    curse, dust = (
        Afflict(on="member_1", name="Cursed", modifier=-2),
        Afflict(on="member_1", name="Dust", rounds=3),
    )
    dialog = at.ending(Wound(on="member_1", points=5), curse, dust)
    first, second = (sheet.name for sheet in at.sheets)
    fill(dialog, f"Sword for {second}", 1)
    leave(dialog, "End the fight")
    assert [sheet.gold for sheet in at.sheets] == [12, 12]
    assert (at.sheets[0].lost, at.sheets[0].lasting) == (5, (Condition("Cursed", -2),))
    assert "Sword" in [good.name for good in holdings_of(at.sheets[1]).listed(at.sheets[1])]
    (loot,) = at.diary("loot")
    assert loot.detail == f"{second}: Sword, 12 gold coins; {first}: 12 gold coins"
    assert len(at.diary("fight")) == 1
    at.window.current.undo()
    assert [(sheet.gold, sheet.lasting) for sheet in at.sheets] == [(0, ())] * 2
    assert not at.diary("loot")


def test_poison_begins_the_next_fight_unless_it_is_unticked(table):
    at = table("kairon")
    dialog = at.ending(Ail(on="member_1", kind="poisoned"), Ail(on="member_2", kind="blinded"))
    click(dialog, "Nives: Blinded")
    leave(dialog, "End the fight")
    next_fight = Encounter(at.desk, parties.start_encounter(at.desk, at.party)).fight
    assert [each.lasting for each in next_fight.combatants.values()] == [["ailment:poisoned"], []]
    assert sees(at.window.go("parties"), "Poisoned")
    click(at.window, "Rest")
    click(dialog := dialog_of(at.window), "Ruggero: “Poisoned” ends")
    click(dialog, "Let time pass")
    assert at.sheets[0].lasting_ailments == ()


def test_bleeding_goes_on_until_help_comes(table):
    at = table("rolemaster")
    dialog = at.ending(Inflict(on="member_1", critical=Critical(bleeding=4, penalty=15)))
    fill(dialog, "Rounds for which Jax bleeds", 30)
    assert sees(dialog, "Bleeds to death")
    fill(dialog, "Rounds for which Jax bleeds", 3)
    leave(dialog, "End the fight")
    assert (at.sheets[0].lost, at.sheets[0].bleeding, at.sheets[0].penalty) == (12, 0, 15)
    at.window.go("parties")
    rest_a_night(at.window)
    assert (at.sheets[0].lost, at.sheets[0].penalty) == (0, 5)


def test_a_night_heals_a_quarter_or_what_the_master_says(table):
    at = table("d20", lost=20)
    at.window.go("parties")
    rest_a_night(at.window, watch=["Ottavio"])
    assert [sheet.lost for sheet in at.sheets] == [12, 20]
    assert at.diary("rest")[0].detail == "Selvaggia +8 HP; Ottavio keeps watch"
    assert sees(at.window, "Day 2")
    click(at.window, "Rest")
    click(dialog := dialog_of(at.window), "Change the rates")
    fill(dialog, "A night heals, %", 10)
    leave(dialog, "Cancel")
    rest_a_night(at.window)
    assert [sheet.lost for sheet in at.sheets] == [9, 17]
    at.desk.undo()
    assert [sheet.lost for sheet in at.sheets] == [12, 20]
    assert at.desk.undo_label == "Change the rates"
    at.desk.undo()
    assert rates_of(at.desk, "d20").night == 25
    at.desk.redo()
    assert rates_of(at.desk, "d20").night == 10


@pytest.mark.parametrize(
    ("game", "subject", "faces", "chance"),
    [
        ("d20", "Acrobatics", (1, 4), "80%"),
        ("kairon", "Agility", (6, 7), "50%"),
        ("rolemaster", "Quickness", (97, 2, 60), "5%"),
    ],
)
def test_a_partys_check_is_one_line_of_the_diary(table, game, subject, faces, chance):
    at = table(game)
    click(at.window.go("parties"), "Check")
    choose(dialog := dialog_of(at.window), "Skill or characteristic", subject)
    assert sees(dialog, chance)
    at.dice.load(*faces)
    click(dialog, "Roll")
    first, second = (sheet.name for sheet in at.sheets)
    assert [line.detail for line in at.diary("check")] == [f"{first} succeeds; {second} fails"]


def test_a_d20_check_can_be_opposed(table):
    at = table("d20")
    watchman = bestiary.load(at.desk, "d20:watchman")
    request = CheckRequest("characteristic:speed", against="named:Alertness", opponent=watchman)
    ui_of("d20").open_check(at.window, at.window, at.ids, request)
    at.dice.load(10, 11, 10, 11)
    click(dialog_of(at.window), "Roll")
    (line,) = at.diary("check")
    assert (line.text, line.detail) == ("Speed, against Alertness", "Selvaggia succeeds; Ottavio fails")


@pytest.mark.parametrize(
    ("game", "skill", "chances"),
    [
        (
            "kairon",
            kairon.Skill(name="Climb", primary="vigour", secondary="agility", level=3),
            ("75%", "50%"),
        ),
        ("rolemaster", rolemaster.Skill(name="Climb", bonus=40), ("40%", "5%")),
    ],
)
def test_whoever_lacks_a_skill_rolls_it_untrained(table, game, skill, chances):
    at = table(game)
    characters.edit(at.desk, at.ids[0], lambda sheet: replace(sheet, skills=(skill,)))
    click(at.window.go("parties"), "Check")
    choose(dialog := dialog_of(at.window), "Skill or characteristic", "Climb")
    assert tuple(line.chance.text() for line in dialog.rows.values()) == chances


def test_the_end_lists_an_injury_a_penalty_and_a_broken_weapon(table):
    at = table("rolemaster", belongings=(Belonging("weapon:Sword", broken=1),))
    dialog = at.ending(Inflict(on="member_2", critical=Critical(text="A <b>torn</b> thigh.", penalty=15)))
    assert sees(dialog, "Penalty −15 · A <b>torn</b> thigh. · In pieces: Sword")
    leave(dialog, "End the fight")
    assert at.sheets[1].injuries == ("A <b>torn</b> thigh.",)

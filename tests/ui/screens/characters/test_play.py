"""Playing from the sheet, by clicks and keys."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QScrollArea

from coema_desktop.i18n import speaking
from coema_desktop.play import characters, samples
from coema_desktop.play.coema.campaign.checks import Attempt, Challenge
from coema_desktop.play.d20 import samples as d20
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.kairon import samples as kairon
from coema_desktop.play.rolemaster import samples as rolemaster
from coema_desktop.play.solo.playbook import MOST_OFFERED
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.d20.character import Item as D20Item
from coema_desktop.rules.kairon.character import Item as KaironItem
from coema_desktop.rules.kairon.character import Skill
from coema_desktop.rules.master import Afflict
from coema_desktop.ui.kit.popover import Popover
from coema_desktop.ui.screens.characters.play.sections import MoveButton
from tests.table import act, diper, fight_of, guard, ilaria
from tests.ui.driving import (
    choose,
    click,
    click_part,
    fill,
    find,
    find_all,
    press,
    sees,
    settle,
    tooltip_of,
    visible,
)
from tests.ui.fight.steps import Master

POTION = Item("Elixir", count=2, kind="potion", spell="healing")


class Player:
    def __init__(self, window, sheet=None, id=None):
        self.window, self.id = window, id or characters.create(window.desk, sheet)
        self.screen = window.go("characters", self.id)
        settle()
        click(self.screen, "Play")
        self.page = self.screen.modes.playing

    @property
    def sheet(self):
        return characters.load(self.window.desk, self.id)

    @property
    def last(self):
        return self.page.rolls.list.rows[0].text()

    def roll(self, what, *faces):
        """By its key, or by its button."""
        self.window.dice.load(*faces)
        press(self.window, what) if len(what) == 1 else click(self.page, what)
        assert not self.window.dice.faces

    def type(self, text):
        for key in (*str(text), "Return"):
            press(self.window, key)


@pytest.mark.parametrize("face", [2, 6, 10])
def test_an_attack_deals_what_it_deals_in_a_fight(window, face):
    fight = fight_of({"a": diper()}, {"b": guard()})
    result = act(fight, Melee(by="a", on="b", weapon="sword", strike="thrust", aim="left_leg"), face, 3)
    own, theirs = result.rolls
    player = Player(window, diper())
    choose(player.page.moves.views[1], "Aim", "Left leg −1")
    player.roll("Q", face)
    assert f"= {own.total}" in player.last and "Difference" not in player.last
    player.type(theirs.total)
    assert f"Difference {own.total - theirs.total}" in player.last
    assert (f"You deal [{result.damage} HP]" in player.last) == bool(result.damage)
    assert len(player.page.rolls.list.rows) == 1


def test_a_failed_parry_wounds_once_the_total_is_typed_and_can_be_undone(window):
    player = Player(window, diper(armour={}))
    player.roll("P", 2)
    assert not player.sheet.wounds
    own = player.page.session.latest.played.result.rolls[1].total
    player.type(own + 6)
    assert player.sheet.wounds == {"torso": 3}
    fill(player.page, "Their total, then Enter", f"{own + 4}\n")
    assert player.sheet.wounds == {"torso": 2}
    press(window, "Ctrl+Z")
    assert not player.sheet.wounds and not player.page.rolls.list.rows
    press(window, "Ctrl+Shift+Z")
    assert player.sheet.wounds == {"torso": 2}


def test_the_parry_is_a_pool_for_the_round(window):
    player = Player(window, diper())
    skill = player.sheet.rank("blades:sword").total
    click(player.page, "Parry with, Attacker no.")
    fill(player.page, "Parry with", 4)
    player.roll("Parry", 5)
    fill(player.page, "Attacker no.", 2)
    player.roll("Parry", 5)
    assert f"Sword {skill - 4}" in player.last
    player.roll("I", 5)
    assert find(player.page, "Parry with").value() == skill


def test_a_click_on_a_part_takes_a_blow_but_only_with_enter(window):
    player = Player(window, diper())
    click_part(player.page, "left_arm")
    press(window, "Escape")
    assert not visible(window, Popover) and not player.sheet.wounds
    click_part(player.page, "left_arm")
    player.type(3)
    assert player.sheet.wounds == {"left_arm": 3}
    click_part(player.page, "head")
    player.roll("B", 2)
    player.type(6)
    assert player.sheet.wounds == {"left_arm": 3, "head": 2}
    assert sees(player.page, "Skills that use the arms are halved")


def test_arrows_are_shot_and_ticked_off(window):
    player = Player(window, diper(weapons=("bow",), items=(Item("Arrows", count=2, kind="ammunition"),)))
    choose(player.page, "Their armour", "Leather")
    player.roll("Q", 4, 20, 8)
    assert "You deal [4 HP]" in player.last
    assert find(player.page, "Arrows −1").option.detail == "× 1"
    click(player.page, "Arrows −1")
    assert player.sheet.items[0].count == 0
    assert not find(player.page, "Bow · Shot").isEnabled()


def test_a_potion_is_drunk_or_given(window):
    player = Player(window, diper(items=(POTION,), wounds={"torso": 3, "head": 1}))
    player.roll("Give to a friend: Elixir", 5)
    assert "Your friend regains [+5 HP]" in player.last
    assert " a friend" in player.last and "A friend" not in player.last
    assert find(player.page, "Drink: Elixir").option.detail == "× 1"
    player.roll("Drink: Elixir", 2)
    assert "×" not in player.last
    click(player.page, "Move a point to: Head")
    assert (player.sheet.wounds, player.sheet.items) == ({"torso": 2}, ())


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("place", range(4))
def test_no_sample_character_needs_scrolling_on_a_laptop(window, language, place):
    with speaking(language):
        screen = window.go("characters", samples.add_characters(window.desk)[place])
        press(window, "F5")
        window.dice.load(5)
        press(window, "I")
        areas = visible(screen.modes.playing, QScrollArea)
        assert [each.verticalScrollBar().maximum() for each in areas] == [0, 0]
        assert all(each.widget().width() <= each.viewport().width() for each in areas)


def test_a_long_name_does_not_widen_the_column_of_the_body(window):
    potion = replace(POTION, name="Grandmother’s elixir of very long life")
    page = Player(window, diper(items=(potion,))).page
    room = page.state.parentWidget().width()
    assert max(each.mapTo(page.state, each.rect().topRight()).x() for each in page.state.moves.buttons) < room
    assert potion.name in tooltip_of(find(page, f"Drink: {potion.name}"))


def test_a_very_long_list_has_pages_and_the_short_ones_stay(window):
    potions = tuple(replace(POTION, name=f"Elixir {n}") for n in range(MOST_OFFERED + 1))
    player, last = Player(window, diper(items=potions, wounds={"torso": 3})), f"Drink: Elixir {MOST_OFFERED}"
    assert sees(player.page, "Page 1 of 2") and last not in {each.text for each in player.page.commands()}
    click(player.page, "Increase Page")
    player.roll("I", 5)
    offered = {each.text for each in player.page.commands()}
    assert "Put away: Sword" in offered and "Drink: Elixir 0" not in offered
    player.roll(last, 2)
    assert [item.count for item in player.sheet.items[-2:]] == [2, 1]
    assert sees(player.page, "Page 2 of 2")
    assert not sees(Player(window, ilaria()).page, "Page 2 of 2")


def test_a_mage_heals_a_friend_with_real_dice(window):
    player = Player(window, ilaria(spells=("healing",)))
    click(player.page, "Real dice")
    for key in ("X", "2", "Backspace", "0", "1", "9", "4"):
        press(window, key)
    assert "d10 [10]" in player.last and "Your friend regains [+4 HP]" in player.last
    assert player.sheet.drain == {"VOL": 1}


def test_a_ritual_is_counted_by_the_rounds(window):
    player = Player(window, ilaria(spells=("sleep",)))

    def skipped():
        return next(
            each.offered for each in player.page.moves.buttons if each.offered.key == "Z"
        ).action.rounds_skipped

    assert skipped() == 0
    player.roll("I", 5)
    assert skipped() == 3
    click(player.page, "Begin the ritual: Sleep")
    player.roll("I", 5)
    player.roll("I", 5)
    assert sees(player.page, "Ritual: Sleep, 2 of 3")
    player.roll("Z", 10, 20)
    assert player.page.session.latest.played.result.rolls[1].goal == 13 + 1
    assert skipped() == 3
    click(player.page, "Begin the ritual: Sleep")
    click(player.page, "Abandon the ritual")
    assert not sees(player.page, "Ritual: Sleep")
    choose(player.page, "Ritual", "Done beforehand")
    assert skipped() == 0


def test_the_margin_counts_against_a_resistance(window):
    player = Player(window, ilaria(spells=("sleep",)))
    player.roll("Z", 10, 20)
    margin = player.page.session.latest.played.result.rolls[0].total - 13
    player.type(13 + margin)
    assert "falls asleep" in player.last
    fill(player.page, "Their total, then Enter", f"{14 + margin}\n")
    assert "resists" in player.last and player.sheet.drain == {"VOL": 1}


def test_luck_comes_from_the_sheet_and_then_from_the_master(window):
    player = Player(window, diper(luck=1))
    player.roll("Q", 5)
    click(player.page, "+2")
    assert "Luck 2" in player.last and player.sheet.luck == 0
    click(player.page, "+2")
    click(player.page, "The master says that luck answers")
    assert "Luck 4" in player.last and player.sheet.luck == 0


def test_keys_roll_only_in_play_and_play_comes_back_as_it_was_left(window, qtbot):
    player = Player(window, diper(weapons=("dagger",)))
    assert not player.screen.sheet.isVisible()
    player.roll("Dagger · Throw", 3, 1, 1)
    again = type(window)(window.desk, window.dice)
    qtbot.addWidget(again)
    page = again.go("characters", player.id).modes.playing
    assert page.session.rolls == player.page.session.rolls
    assert page.session.fight["self"].thrown == ("dagger",)
    click(player.page, "End fight")
    assert find(player.page, "Dagger · Throw").isEnabled()
    press(window, "F5")
    press(window, "I")
    assert not visible(player.screen, MoveButton) and len(player.page.session.rolls) == 2


def test_conditions_in_a_fight_count_on_the_sheet(window):
    master = Master.opening(window, [diper()], [guard()])
    master.enter(6, 3)
    encounter = Encounter(window.desk, window.current.record, window.dice)
    ((known_as, id),) = encounter.links.items()
    encounter.perform(Afflict(on=known_as, name="Dazed", modifier=-3))
    attempt = Attempt(window.desk, id, Challenge("FOR", 11), window.dice)
    assert attempt.check.prepare(attempt.company).bonus.total == diper().characteristics["FOR"] - 3
    player = Player(window, id=id)
    player.roll("FOR", 5)
    assert "− Dazed 3" in player.last
    click(player.page, "Put away: Sword")
    assert sees(window, "This is done in the fight itself")
    click_part(player.page, "torso")
    player.type(2)
    assert Encounter(window.desk, encounter.id).fight[known_as].wounds == {"torso": 2}


def hero(cast):
    return next(iter(cast.heroes().values()))


def test_d20(window):
    player = Player(window, replace(hero(d20), armour=1))
    fill(player.page, "Their armour", 2)
    player.roll("Melee", 15)
    player.type(player.page.session.latest.played.result.rolls[0].total - 7)
    assert "You deal" in player.last and player.page.session.latest.played.result.damage == 5
    player.roll("D", 4)
    player.type(player.page.session.latest.played.result.rolls[1].total + 5)
    assert player.sheet.lost == 4
    player.roll("Speed", 20)
    assert "Success" in player.last


def test_a_d20_power_needs_no_target_and_a_stance_meets_a_manoeuvre(window):
    player = Player(window, hero(d20))
    click(player.page, "Resist in a stance")
    click(player.page.moves.views[1].controls[-1])
    resisting = player.page.moves.views[1].buttons[-1].offered.action
    assert (resisting.do, resisting.defence) == ("manoeuvre", "stance")
    player.roll("Power, no target", 20)
    assert "power_works" in [each.code for each in player.page.session.latest.played.result.events]


def test_a_d20_item_stays_chosen_when_the_page_is_turned(window):
    carried = tuple(D20Item(name=f"Thing {n}") for n in range(MOST_OFFERED + 1))
    page = Player(window, replace(hero(d20), carried=carried)).page
    attacks = page.moves.views[0]
    choose(attacks, "Item", "Thing 0")
    click(page, "Increase Page")
    assert attacks.buttons[0].offered.action.item == "Thing 0"
    choose(attacks, "Item", f"Thing {MOST_OFFERED}")
    assert attacks.buttons[0].offered.action.item == f"Thing {MOST_OFFERED}"


def test_kairon(window):
    player = Player(window, hero(kairon))
    assert not player.page.state.body.isVisible()
    player.roll("Q", 1)
    assert "You deal" in player.last
    player.roll("K", 12)
    assert "Failure" in player.last
    fill(player.page, "Points", 3)
    click(player.page, "Take the damage")
    assert player.sheet.lost == 3


def test_kairon_skills_and_harmful_spells(window):
    skill = Skill(name="Sailing", primary="vigour", secondary="agility")
    spell = KaironItem(name="Flame", kind="spell", damage=6, type="fire", ignores_defence=True)
    player = Player(window, replace(hero(kairon), weapons=(), skills=(skill,), items=(spell,)))
    player.roll("Sailing", 1)
    assert "Success" in player.last
    choose(player.page, "To this damage", "Resistant")
    player.roll("Flame")
    assert "You deal [3 HP]" in player.last


def test_rolemaster(window):
    sheet = hero(rolemaster)
    player = Player(window, replace(sheet, attacks=(replace(sheet.attacks[0], table="None such"),)))
    fill(player.page, "Parry with", 20)
    player.roll("Initiative", 4, 5)
    assert sees(player.page.state, str(sheet.db + 20))
    player.roll("Q", 60)
    assert f"= {60 + sheet.attacks[0].ob - 20}" in player.last
    player.type(9)
    assert "You deal" in player.last
    fill(player.page, "Bleeding", 2)
    click(player.page, "Take the critical")
    player.roll("I", 4, 5)
    assert player.sheet.lost == 2


def test_a_weapon_is_named_and_given_notes(window):
    id = characters.create(window.desk, diper(weapons=("sword", "sword")))
    click(find_all(window.go("characters", id), "Sword")[0])
    (form,) = visible(window, Popover)
    fill(form, "Name", "Thorn")
    fill(form, "Notes", "My father’s")
    sheet = characters.load(window.desk, id)
    thorn = sheet.known_weapons["Thorn"]
    assert (sheet.weapons, thorn.skill, thorn.notes) == (("Thorn", "sword"), "blades:sword", "My father’s")
    assert not sheet.known_weapons["sword"].notes


def test_earned_ranks_show_apart_and_the_reserve_says_what_it_buys(window):
    id = characters.create(window.desk, guard(kind="pc", advances={"blades:sword": 2}, reserve=19))
    screen = window.go("characters", id)
    assert find(screen, "Blades (Sword)").line.earned == 2
    assert find(screen, "Sword → 9").line.value == "costs 18"
    click(screen, "Sword → 9")
    click(window, "Buy")
    sheet = characters.load(window.desk, id)
    assert (sheet.reserve, [deed.code for deed in sheet.history]) == (1, ["bought"])
    assert find(screen, "Next from the reserve") and find(screen, "Sword → 10").line.faint

from dataclasses import replace

import pytest

from coema_desktop import i18n
from coema_desktop.errors import UserError
from coema_desktop.play import characters
from coema_desktop.play.coema.creation import choices, workbench
from coema_desktop.play.coema.creation.workbench import DRAFT, Workbench
from coema_desktop.play.coema.house.rules import House, defaults, overlaid
from coema_desktop.rules.coema.character import Profession, Profile
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.skills import Skill

SABRE = Weapon("Sabre", "blades", ("cut",), 1.2)
SAILING = Skill("Sailing", "PRO+INT")


@pytest.fixture
def bench(desk, dice):
    bench = Workbench(desk)
    dice.load(4)
    choices.use_archetype(bench, "thief", dice)
    return bench


def set_house(monkeypatch, bench, **own):
    monkeypatch.setattr(workbench, "house_rules", lambda _desk: overlaid(defaults(), House(**own)))
    bench.read_house()


def test_a_half_made_draft_reads_back_whole(desk):
    bench = Workbench(desk)
    bench.edit(
        profession=Profession("", ("riding",)), items=(Item(""),), skills={"blunt:mace": 0, "thrown": 30}
    )
    bench.go("skills")
    assert Workbench(desk).draft == bench.draft


@pytest.mark.parametrize("stored", ["text", [1], {"draft": {"sheet": {"name": "?"}}}])
def test_a_damaged_draft_is_reported_and_a_blank_one_begun(desk, stored):
    desk.set_setting(DRAFT, stored)
    bench = Workbench(desk)
    assert bench.unreadable
    assert bench.draft.is_blank


def test_an_unfinished_draft_is_never_created(desk, bench):
    bench.edit(gold=0)
    with pytest.raises(UserError, match="gold"):
        bench.create()
    assert desk.rows() == []


def test_only_the_house_things_in_use_travel_with_the_sheet(desk, bench, monkeypatch):
    set_house(monkeypatch, bench, weapons=(SABRE,), skills=(SAILING,))
    bench.edit(skills={})
    choices.buy(bench, "blades:Sabre", 5)
    choices.buy(bench, "Sailing", 2)
    choices.buy(bench, "Sailing", 0)
    sheet = characters.load(desk, bench.create())
    assert (sheet.custom_weapons, sheet.custom_skills, sheet.skills) == ((SABRE,), (), {"blades:Sabre": 5})


@pytest.mark.parametrize("weapons", [(), (replace(SABRE, category="blunt"),)])
def test_a_draft_outlives_a_change_of_house_rules(desk, bench, monkeypatch, weapons):
    set_house(monkeypatch, bench, weapons=(SABRE,), skills=(SAILING,))
    bench.edit(skills={"blades:Sabre": 5, "Sailing": 2}, weapons=("Sabre",))
    set_house(monkeypatch, bench, weapons=weapons)
    assert characters.load(desk, bench.create()).skills == {"blades:Sabre": 5, "Sailing": 2}


def test_a_race_keeps_its_limits_in_another_language(desk, bench):
    bench.edit(profile=Profile(race="Dwarf"))
    with i18n.speaking("it"):
        assert Workbench(desk).race == defaults().races[2]


def test_buying_stops_at_the_budget(desk):
    bench = Workbench(desk)
    choices.buy(bench, "riding", 4)
    choices.buy(bench, "hiding", 50)
    assert bench.sheet.skills == {"riding": 4, "hiding": 6}


@pytest.mark.parametrize("name", ["  ", "STEALTH", "Resist pain", "blades:spoon"])
def test_a_skill_of_ones_own_needs_a_new_name(bench, name):
    with pytest.raises(UserError):
        choices.add_own_skill(bench, Skill(name, "PRO+INT"))


def test_chance_replaces_only_what_chance_chose(desk, dice):
    bench, seen = Workbench(desk), set()
    for seed in range(1, 9):
        dice.load(seed)
        choices.use_random(bench, dice)
        seen.add((bench.sheet.name, bench.sheet.profile.race))
    assert all(len(set(column)) > 1 for column in zip(*seen, strict=True))

    race = "Elf" if bench.race.name != "Elf" else "Dwarf"
    bench.edit(name="Ugo", profile=Profile(race=race, looks="Bald"))
    dice.load(99)
    choices.use_random(bench, dice)
    assert (bench.sheet.name, bench.sheet.profile) == ("Ugo", Profile(race=race, looks="Bald"))
    assert bench.faults() == {}

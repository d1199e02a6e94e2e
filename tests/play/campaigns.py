"""Four characters who go from one short fight to the next."""

from random import Random

from coema_desktop.play import characters, encounters
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.rules.coema.campaign.aftermath import EndFight
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.dice import RandomDice
from tests.table import diper, guard

TOUGH = {"COS": 40}  # so that nobody falls


def new_party(desk):
    tough = diper().characteristics | TOUGH
    return [characters.create(desk, diper(name=f"Diper {n}", characteristics=tough)) for n in range(4)]


def prepare_fight(desk, party, dice):
    """The party, healed, against four guards."""
    for id in party:
        if characters.load(desk, id).wounds:
            characters.edit(desk, id, lambda sheet: sheet.healed())
    encounter = Encounter(desk, encounters.create(desk), dice)
    arrivals = [Arrival(characters.load(desk, id), "party", character=id) for id in party]
    foes = Arrival(guard(characteristics=guard().characteristics | TOUGH), "foes", 4)
    join, links = encounter.joining([*arrivals, foes])
    encounter.perform(join, links=links)
    return encounter


def play_fights(desk, party, count):
    """In each there is one round, in which every character strikes once."""
    dice = RandomDice(Random(count))
    for _ in range(count):
        encounter = prepare_fight(desk, party, dice)
        ids = list(encounter.fight.combatants)
        blows = [
            Melee(by=by, on=on, weapon="sword", strike="cut") for by, on in zip(ids[:4], ids[4:], strict=True)
        ]
        encounter.perform_all([Round(), *blows])
        encounter.perform(EndFight(name=encounter.name, date="2026-03-01"))
        encounter.close()

"""Fights to forecast."""

from dataclasses import replace
from random import Random

from coema_desktop.formats.reading import read_file
from coema_desktop.play.choices import sides_standing
from coema_desktop.play.rolling import play_at_table
from coema_desktop.play.samples.casts import cast_of
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.forecast.tactics import MOST_ROUNDS, is_contested, sides_of
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.rules.formations import lined_up
from coema_desktop.rules.proposals import REMEMBERED, Habits, propose
from coema_desktop.rules.registry import SYSTEMS
from tests.table import CASES, fight_of, guard

FOUR_A_SIDE = CASES / "forecast" / "four-a-side.json"


def four_a_side():
    return read_file(FOUR_A_SIDE).encounter().start


def mirror(fight, *sides):
    """These sides' figures against their own twins."""
    sheets = {id: c.sheet for id, c in fight.combatants.items() if c.side in sides}
    return fight_of(sheets, {f"{id}_twin": sheet for id, sheet in sheets.items()})


def wolf(**changes):
    characteristics = {"FOR": 8, "COS": 6, "PRO": 9, "INT": 4, "VOL": 5}
    return Character(name="Lupo", kind="npc", characteristics=characteristics, beast=True, **changes)


def tally_of(fight, tactics, runs, seed=0):
    return fight.system.simulator(fight, tactics).tally(seed, 0, runs)


def press_enter(fight, dice, log):
    """What Enter does, through the referee, with the habits of the log so far."""
    sequel = log and fight.system.proposer.sequel(fight, log[-1].action, log[-1].result.outcome)
    if sequel:
        steps = [sequel]
    elif fight.current:
        steps = propose(fight, fight.current, habits=Habits(log[-REMEMBERED:])).steps
    else:
        steps = [fight.system.actions["round"]()]
    log.extend(play_at_table(fight, action, {}, dice) for action in steps)


def really_played(start, runs, step=press_enter, dice=None):
    """The tally of fights played through real actions, with nothing remembered."""
    tally, dice = Tally(), dice or RandomDice(Random(0))
    for _run in range(runs):
        fight, log, rounds = start.clone(), [], 0
        while is_contested(fight) and fight.round <= MOST_ROUNDS:
            rounds = fight.round + (fight.current is None)
            step(fight, dice, log)
        sides = sides_standing(fight)
        dead = [(c.id, c.side) for c in fight.combatants.values() if c.dead]
        tally.count(sides[0] if len(sides) == 1 else None, rounds, dead)
    return tally


def widest_gap(fight, one, other):
    """In points, over every side's chance to win or lose somebody, and everybody's chance to die."""
    gaps = [one.win(side) - other.win(side) for side in sides_of(fight)]
    gaps += [one.loss(side) - other.loss(side) for side in sides_of(fight)]
    gaps += [one.death(id) - other.death(id) for id in fight.combatants]
    return 100 * max(map(abs, gaps))


def sample(system="coema"):
    rules, cast = SYSTEMS[system], cast_of(system)
    fight = rules.new_fight(rules.table_options())
    for side, sheets in (("party", cast.heroes()), ("foes", cast.foes())):
        fight.combatants |= {id: rules.combatant.of(sheet, id, side) for id, sheet in sheets.items()}
    return fight


def placed(fight, metres):
    for id, at in lined_up(fight, metres).items():
        fight[id].at = at
    return fight


def _wolves():
    heroes = cast_of("coema").heroes()
    party = {id: heroes[id] for id in ("diper", "brunilde")}
    return fight_of(party, {f"wolf{n}": wolf() for n in range(3)}, track_gear=True)


def ambush():
    heroes = cast_of("coema").heroes()
    heroes["ilaria"] = replace(heroes["ilaria"], spells=("fireball", "shock"))
    archer = guard(name="Arciere", weapons=("bow", "dagger"), skills={"missile": 7, "blades:dagger": 4})
    foes = {f"guard{n}": guard() for n in range(3)} | {f"archer{n}": archer for n in range(3)}
    return fight_of(heroes, foes, track_gear=True)


def _ambush_on_a_field():
    fight = placed(ambush(), 22)
    for n, metres in enumerate((15, 25, 35)):
        fight[f"archer{n}"].at, fight[f"archer{n}"].cover = (0.6 * metres, 0.8 * metres), 5
    return fight


ENCOUNTERS = {
    "the sample": sample,
    "four a side": four_a_side,
    "two against wolves": _wolves,
    "ambush, on a field": _ambush_on_a_field,
    "d20 sample, on a field": lambda: placed(sample("d20"), 25),
    "Kairon sample, on a field": lambda: placed(sample("kairon"), 25),
}

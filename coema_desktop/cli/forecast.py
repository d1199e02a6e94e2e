"""`coema forecast`"""

import argparse
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from coema_desktop.cli.output import add_json, print_json, warn
from coema_desktop.formats.place import Place
from coema_desktop.formats.reading import read_file
from coema_desktop.i18n import _
from coema_desktop.play.forecast.pool import MOST_WORKERS, Job, WorkerPool
from coema_desktop.play.replay import replay
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.forecast.tactics import (
    ALL_STYLES,
    FARTHEST,
    FASTEST,
    FLIGHTS,
    Tactics,
    is_contested,
    sides_of,
)
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.rules.forecast.verdict import verdict
from coema_desktop.rules.proposals import REMEMBERED, Habits
from coema_desktop.rules.reach import has_field
from coema_desktop.words.forecast.outlook import outlook_lines, simulations, thousands

RUNS = 10_000
MOST_RUNS = 1_000_000
LARGEST_SEED = 2**64


def add_arguments(parser: argparse.ArgumentParser) -> None:
    usual, add = Tactics(), parser.add_argument
    add("file", type=Path, metavar="FILE", help=_("an encounter file"))
    add("--runs", type=_whole(1, MOST_RUNS), default=RUNS, metavar="N", help=_("how many fights to play"))
    add(
        "--seed",
        type=_whole(-LARGEST_SEED, LARGEST_SEED),
        default=0,
        metavar="S",
        help=_("the same seed gives the same result"),
    )
    add("--tactics", type=str.lower, choices=ALL_STYLES, default=usual.style, help=_("how everybody fights"))
    add(
        "--distance",
        type=_whole(0, FARTHEST),
        default=usual.distance,
        metavar="M",
        help=_("metres between the sides at first"),
    )
    add(
        "--speed",
        type=_whole(1, FASTEST),
        default=usual.speed,
        metavar="M",
        help=_("metres that they close each round"),
    )
    add("--flee", type=str.lower, choices=FLIGHTS, default=usual.flight, help=_("which foes run away"))
    add("--spread", action="store_true", help=_("each foe takes its own opponent"))
    add("--workers", type=_whole(1, MOST_WORKERS), metavar="N", help=_("how many processes to use"))
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    contents = read_file(arguments.file)
    encounter = contents.encounter()
    done = replay(encounter, contents.place)
    fight = done.fight
    if not fight.system.styles:
        raise contents.place.error(_("This rule set has no forecast"))
    if not fight.combatants:
        raise (contents.place / "combatants").error(_("there is nobody in this fight"))
    fight = _equipped(fight, arguments, contents.place)
    warn(contents.warnings + done.warnings)
    if not is_contested(fight):
        warn([contents.place.say(_("no two sides are left to fight"))])
    habits = Habits(done.log[-REMEMBERED:])
    tactics = Tactics(
        arguments.tactics,
        arguments.distance,
        arguments.speed,
        arguments.flee,
        arguments.spread,
        habits=habits,
    )
    if tactics.style == "table":
        if tactics != Tactics("table", 0 if has_field(fight) else tactics.distance):
            ignored = _("table tactics ignore --speed, --flee and --spread, and --distance on a field")
            warn([contents.place.say(ignored)])
    elif not fight.system.approaches and tactics != Tactics(tactics.style):
        warn(
            [
                contents.place.say(
                    _("this rule set’s forecast ignores --distance, --speed, --flee and --spread")
                )
            ]
        )
    tally = _play(Job.of(fight, tactics, arguments.runs, arguments.seed), arguments.workers)
    if arguments.json:
        print_json(_report(fight, tally))
    else:
        print(encounter.name or arguments.file.stem, *outlook_lines(fight, tally), sep="\n")
    return 0


def _equipped(fight: AnyFight, arguments: argparse.Namespace, place: Place) -> AnyFight:
    """The library is opened only for what the file itself lacks."""
    if fight.system.styles != ("table",):
        return fight
    from coema_desktop.cli.library import open_desk
    from coema_desktop.play.game import play_of
    from coema_desktop.storage.location import library_path

    game = play_of(fight.system.id)
    if game.forecast_obstacle(fight):
        ready = game.for_forecast(fight, None)
        if game.forecast_obstacle(ready) and library_path(arguments.library).exists():
            with open_desk(arguments) as desk:
                ready = game.for_forecast(fight, desk)
        if obstacle := game.forecast_obstacle(ready):
            raise place.error(obstacle)
        return ready
    return fight


def _play(job: Job, workers: int | None) -> Tally:
    watched, tally, line = sys.stderr is not None and sys.stderr.isatty(), Tally(), ""
    try:
        with closing(WorkerPool(workers)) as pool:
            for tally in pool.tallies(job):
                if watched:
                    line = f"{100 * tally.runs // job.runs:>3}%  {simulations(tally.runs)}".ljust(len(line))
                    print(f"\r{line}", end="", file=sys.stderr, flush=True)
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
    return tally


def _report(fight: AnyFight, tally: Tally) -> dict[str, Any]:
    sides = sides_of(fight)
    return {
        "runs": tally.runs,
        "wins": {side: tally.win(side) for side in sides},
        "draws": tally.win(None),
        "rounds": tally.mean_rounds,
        "deaths": {id: tally.death(id) for id in fight.combatants},
        "margins": {side: round(tally.margin(tally.win(side)), 4) for side in sides},
        "lengths": {rounds: count / tally.runs for rounds, count in sorted(tally.lengths.items())},
        "verdict": verdict(tally, sides[0]),
    }


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        message = _("“{text}” is not a whole number from {low} to {high}")
        raise argparse.ArgumentTypeError(
            message.format(text=text[:40], low=thousands(low), high=thousands(high))
        )

    return read

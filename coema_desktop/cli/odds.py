"""`coema odds`"""

import argparse
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from coema_desktop.cli.output import add_files, add_json, for_each, print_json, warn
from coema_desktop.formats.reading import read_file
from coema_desktop.i18n import _
from coema_desktop.play.replay import replay
from coema_desktop.rules.odds import odds_of
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.words.forecast.chances import odds_lines
from coema_desktop.words.speaker import Speaker


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    return for_each(arguments.files, lambda path: _odds(path, arguments.json), arguments.json)


def _odds(path: Path, as_json: bool) -> int:
    contents = read_file(path)
    encounter = contents.encounter()
    if not encounter.steps:
        raise (contents.place / "actions").error(_("there is no action to give the odds of"))
    *earlier, last = encounter.steps
    place = contents.place / "actions" / len(earlier)
    if last.action.do == "round":
        raise place.error(_("a round has no odds: end the file with an action"))
    if last.dice:
        raise place.error(_("the last action must have no “dice”, since it is still to be rolled"))
    done = replay(replace(encounter, steps=tuple(earlier)), contents.place)
    try:
        odds = odds_of(done.fight, last.action)
    except Forbidden as refusal:
        raise place.error(Speaker(done.fight).refusal(refusal)) from None
    warn(contents.warnings + done.warnings)
    if as_json:
        distributions: dict[str, Any] = {"outcome": odds.outcome, "damage": odds.damage, **odds.figures}
        print_json({name: _fractions(values) for name, values in distributions.items()})
    else:
        print(encounter.name or path.stem, *odds_lines(odds), sep="\n")
    return 0


def _fractions(distribution: Mapping[object, Fraction]) -> dict[str, str]:
    return {str(value): str(chance) for value, chance in distribution.items()}

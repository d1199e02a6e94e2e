"""`coema replay`"""

import argparse
from pathlib import Path

from coema_desktop.cli.output import add_files, add_json, for_each, print_json, warn
from coema_desktop.formats.reading import read_file
from coema_desktop.play.replay import replay
from coema_desktop.words.log import describe, round_after


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    return for_each(arguments.files, lambda path: _replay(path, arguments.json), arguments.json)


def _replay(path: Path, as_json: bool) -> int:
    contents = read_file(path)
    encounter = contents.encounter()
    done = replay(encounter, contents.place)
    warn(contents.warnings + done.warnings)
    if as_json:
        print_json(done.report())
        return 0
    print(encounter.name or path.stem)
    for number, played in enumerate(done.log, 1):
        print(f"{number:>4}.", "\n      ".join(describe(played, done.fight).lines() or [played.action.do]))
        for card in round_after(played, done.fight):
            print(f"      {card.title}")
    return 0

"""docs/files.md keeps up with the code."""

import dataclasses
import re
from pathlib import Path

import pytest

from coema_desktop.cli.main import COMMANDS
from coema_desktop.rules.registry import SYSTEMS
from tests.cli.running import coema
from tests.storage.libraries import saved

PAGE = (Path(__file__).parents[2] / "docs" / "files.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^#+ ([^\n]+)\n(.*?)(?=^#|\Z)", PAGE, re.MULTILINE | re.DOTALL))


def about(system):
    own = "".join(text for title, text in SECTIONS.items() if system.id in title.lower())
    return own + SECTIONS["Actions of every rule set"]


def unmentioned(kind, text):
    return [f.name for f in dataclasses.fields(kind) if f.name != "extra" and f"`{f.name}`" not in text]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
def test_every_action_has_a_row_with_all_its_keys(system):
    rows, missing = re.findall(r"^\| (.+?) \|(.*)", about(system), re.MULTILINE), {}
    shared = "".join(part for part in about(system).split("\n\n") if part.startswith("Shared keys"))
    for do, action in system.actions.items():
        own = [rest for first, rest in rows if f"`{do}`" in first]
        if not own or unmentioned(action, own[0] + shared):
            missing[do] = unmentioned(action, "".join(own[:1]) + shared)
    assert missing == {}


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
def test_every_key_of_a_sheet_and_every_option_is_there(system):
    assert unmentioned(system.sheet, about(system) + SECTIONS["A character"]) == []
    assert unmentioned(system.options, about(system)) == []


def test_every_command_is_there():
    assert [name for name in COMMANDS if f"`coema {name} " not in SECTIONS["Commands"]] == []


@pytest.mark.parametrize(("section", "command"), [("A character", "check"), ("An encounter", "replay")])
def test_the_examples_work(tmp_path, section, command):
    example = SECTIONS[section].split("```")[1].removeprefix("json")
    assert coema(command, saved(tmp_path, example.encode()))[::2] == (0, "")

"""A program written against a release finds every module, name and parameter that it had."""

import ast
import inspect
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from coema_desktop import old_names

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
LINES = [line.split() for path in HERE.glob("release-*.txt") for line in path.read_text().splitlines()]
MOVED = {old: new for old, new in old_names.MODULES.items() if new}


def shortfall(module, name="", parameters=""):
    *owners, last = name.split(".")
    owner = reduce(getattr, owners, import_module(f"coema_desktop.{module}"))
    if not name or any(
        last in getattr(each, "__annotations__", ()) for each in getattr(owner, "__mro__", ())
    ):
        return ""
    if last not in dir(owner) and not hasattr(owner, last):
        return "it is gone"
    if not parameters:
        return ""
    positional, _star, keywords = (
        list(filter(None, part.split(","))) for part in parameters[1:-1].partition("*")
    )
    now = [
        each
        for each in inspect.signature(getattr(owner, last)).parameters.values()
        if each.name not in ("self", "cls")
    ]
    names = [each.name for each in now if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    needed = {each.name for each in now if each.name in names and each.default is each.empty}
    if (
        names[: len(positional)] != positional
        or not set(keywords) <= set(names)
        or needed - {*positional, *keywords}
    ):
        return f"it now takes {names}"
    return ""


def test_every_released_name_is_there():
    assert len(LINES) > 3000
    assert {" ".join(line): fault for line in LINES if (fault := shortfall(*line))} == {}


@pytest.mark.parametrize(
    "line",
    ["rules.dice Dice.throw", "rules.dice Dice.roll (faces,roller,purpose)", "rules.dice Dice.roll (sides)"],
)
def test_a_break_is_noticed(line):
    assert shortfall(*line.split())


def test_an_old_name_gives_the_very_same_module():
    for old, new in MOVED.items():
        assert import_module(f"coema_desktop.{old}") is import_module(f"coema_desktop.{new}")
    for (module,) in (line for line in LINES if len(line) == 1):
        found = import_module(f"coema_desktop.{module}")
        assert sys.modules[found.__spec__.name] is found
        assert found.__name__ not in {f"coema_desktop.{old}" for old in MOVED}


def test_old_names_work_in_every_form_of_import_and_without_a_warning():
    script = """
import coema_desktop.rules.typed.character
from coema_desktop.play.campaign import parties
from coema_desktop.play.creation import draft
from coema_desktop.words.typed.forms import Form
import coema_desktop.play.coema.creation.draft as present
assert draft is present and parties.__name__ == "coema_desktop.play.parties"
assert coema_desktop.rules.typed.character.TypedSheet.__name__ == "FreeformSheet"
"""
    subprocess.run([sys.executable, "-W", "error", "-c", script], check=True, cwd=ROOT)


@pytest.mark.parametrize("module", ["rules.typed.nothing", "play.safety.nothing"])
def test_a_module_that_never_was_is_still_missing(module):
    with pytest.raises(ModuleNotFoundError):
        import_module(f"coema_desktop.{module}")


def test_our_own_code_uses_no_old_name():
    old = (
        *(f"{module}." for module in old_names.MODULES),
        *(f"{module}.{name}." for module, names in old_names.NAMES.items() for name in names),
    )
    sources = (
        path for folder in ("coema_desktop", "packaging", "tests") for path in (ROOT / folder).rglob("*.py")
    )
    assert [
        f"{path}:{node.lineno}"
        for path in sources
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        for each in node.names
        if f"{node.module}.{each.name}.".removeprefix("coema_desktop.").startswith(old)
    ] == []

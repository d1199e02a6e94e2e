from dataclasses import make_dataclass
from typing import Literal

import pytest

from tests.stored import codes, pin, shapes


@pytest.fixture(scope="module")
def present():
    return pin.present()


def test_nothing_that_is_stored_has_been_renamed_removed_or_given_another_default(present):
    if gone := pin.pinned() - present:
        pytest.fail(pin.listed(pin.GONE, gone), pytrace=False)


def test_all_that_is_stored_is_pinned(present):
    if new := present - pin.pinned():
        pytest.fail(pin.listed(pin.NEW, new), pytrace=False)


def facts(*fields):
    return set(shapes.facts_of(make_dataclass("Shot", fields), "shot"))


@pytest.mark.parametrize(
    ("field", "gone"),
    [
        (("target", Literal["head", "leg"], "head"), "shot.aim"),
        (("aim", Literal["head", "leg"], "leg"), 'shot.aim defaults to "head"'),
        (("aim", Literal["head"], "head"), 'shot.aim takes "leg"'),
    ],
)
def test_a_new_name_another_default_or_a_lost_choice_loses_a_line(field, gone):
    assert gone in facts(("aim", Literal["head", "leg"], "head")) - facts(field)


def test_a_new_field_or_choice_only_adds_lines():
    before = facts(("aim", Literal["head"], "head"))
    assert before < facts(("cover", int, 0), ("aim", Literal["arm", "head"], "head"))


def test_codes_are_found_in_any_file_and_through_helpers(tmp_path):
    (tmp_path / "one.py").write_text("def say(who, code): return Event(code, who, {})")
    (tmp_path / "two.py").write_text("def f(x):\n code = 'hit' if x else f'miss_{x}'\n say('a', code)")
    assert codes.scanned(tmp_path) == {"event hit", "event miss_*"}


def test_the_command_adds_lines_and_never_takes_one_away(tmp_path):
    path = tmp_path / "pin.txt"
    path.write_text("b\n")
    assert pin.append({"c", "b", "a"}, path) == 2
    with pytest.raises(SystemExit, match="  b\n"):
        pin.append({"a", "c", "d"}, path)
    assert path.read_text() == "a\nb\nc\n"

"""Compares what is read with values that a release wrote down. Fields added since then are passed over."""

from dataclasses import is_dataclass


def assert_holds(actual, expected, path=""):
    if is_dataclass(actual) or hasattr(actual, "_fields"):
        for name, value in expected.items():
            assert_holds(getattr(actual, name), value, f"{path}.{name}")
    elif isinstance(actual, dict):
        assert actual.keys() == expected.keys(), path
        for key, value in expected.items():
            assert_holds(actual[key], value, f"{path}.{key}")
    elif isinstance(actual, tuple | list):
        assert len(actual) == len(expected), path
        for n, value in enumerate(expected):
            assert_holds(actual[n], value, f"{path}[{n}]")
    else:
        assert actual == expected, path


def states(changes):
    """Each change has the values that differ from the state before, by their paths."""
    state = {}
    for change in changes:
        state = state | change
        yield state


def assert_fight(fight, state):
    assert list(fight.combatants) == state["roster"]
    for path, expected in state.items():
        match path.split("/"):
            case ["roster"]:
                continue
            case ["combatants", id, *_] if id not in state["roster"]:
                continue
            case ["combatants", id, *names]:
                actual = fight[id]
            case names:
                actual = fight
        for name in names:
            actual = getattr(actual, name)
        assert_holds(actual, expected, path)

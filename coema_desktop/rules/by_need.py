"""Parts of a rule set that are imported when first read, so that the application starts sooner."""

from importlib import import_module
from typing import Any


class _ByNeed:
    def __init__(self, path: str) -> None:
        self._module, _colon, self._name = path.partition(":")

    def __set_name__(self, owner: type, attribute: str) -> None:
        self._attribute = attribute

    def __get__(self, system: object, owner: type) -> Any:
        package = owner.__module__.rpartition(".")[0]
        value = getattr(import_module(f"{package}.{self._module}"), self._name)
        setattr(owner, self._attribute, staticmethod(value) if callable(value) else value)
        return value


def by_need(path: str) -> Any:
    """`module:name` in the rule set's folder."""
    return _ByNeed(path)

"""Each rule set's samples are in the module of its name, beside this one."""

from collections.abc import Mapping
from importlib import import_module
from typing import Protocol, cast

from coema_desktop.rules.sheet import Sheet


class Cast(Protocol):
    def title(self) -> str:
        """Of its sample fight."""

    def heroes(self) -> Mapping[str, Sheet]: ...

    def foes(self) -> Mapping[str, Sheet]: ...


def cast_of(system: str) -> Cast:
    return cast(Cast, import_module(f"coema_desktop.play.{system}.samples"))

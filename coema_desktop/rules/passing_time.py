"""Time passing between fights. Each game says what it heals."""

from dataclasses import dataclass
from typing import ClassVar

from coema_desktop.rules.action import Action

HOUR = 60  # minutes
NIGHT, DAY = 8 * HOUR, 24 * HOUR


@dataclass(frozen=True, kw_only=True)
class PassingTime(Action):
    """For everyone present. Several nights have their days between them."""

    do: ClassVar[str] = "time"
    minutes: int = 0
    nights: int = 0
    watch: tuple[str, ...] = ()  # who does not sleep the night through

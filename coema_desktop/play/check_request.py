"""A check that something else asks for, such as the notes of a scene."""

from typing import NamedTuple

from coema_desktop.rules.sheet import Sheet


class CheckRequest(NamedTuple):
    subject: str  # the id of a skill or a characteristic
    difficulty: int | None = None
    against: str = ""  # the opponent's skill or characteristic, in place of a difficulty
    opponent: Sheet | None = None  # without one, the master is asked
    secret: bool = False

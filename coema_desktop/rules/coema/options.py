"""The choices that CoeMa leaves to the master."""

from dataclasses import dataclass
from typing import Annotated

from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.fields import Between
from coema_desktop.rules.fight import Fight, Options


@dataclass(frozen=True, kw_only=True)
class CoemaOptions(Options):
    raw_damage: bool = False
    raw_punch_damage: bool = False
    free_dodge: bool = False
    initiative_once: bool = False
    round_seconds: Annotated[int, Between(1, 60)] = 5
    # An attack puts its weapon in hand, a thrown one is gone, and a shot uses up ammunition.
    track_gear: bool = False


CoemaFight = Fight[Figure, CoemaOptions]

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
    wounds_weaken_bare: bool = False  # the FOR of punches, grapples, fangs and claws
    initiative_once: bool = False
    round_seconds: Annotated[int, Between(1, 60)] = 5
    # An attack puts its weapon in hand, a thrown one is gone, and a shot uses up ammunition.
    track_gear: bool = False
    breakage_doubles_areas: bool = False  # so that the book's own fireball calls for saves

    @property
    def area_multiplier(self) -> int:
        return 2 if self.breakage_doubles_areas else 1


CoemaFight = Fight[Figure, CoemaOptions]

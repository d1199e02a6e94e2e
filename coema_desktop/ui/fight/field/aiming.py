"""What the field and the stage's tabs tell each other."""

from typing import NamedTuple

from coema_desktop.rules.field import Point


class Circle(NamedTuple):
    """An area that is being aimed, or that a ritual under way is meant for."""

    centre: Point
    radius: float
    name: str
    taken: tuple[str, ...] = ()
    movable: bool = False


class Aim(NamedTuple):
    """The choices on the stage, as the field shows them."""

    actor: str = ""
    target: str = ""
    circles: tuple[Circle, ...] = ()

    @property
    def circle(self) -> Circle | None:
        return next((each for each in self.circles if each.movable), None)

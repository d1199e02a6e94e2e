"""Who is who in a simulated fight."""

from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.tactics.states import State


class Camp:
    """A side."""

    __slots__ = ("enemies", "focus", "seats", "side", "standing", "to_act")

    def __init__(self, side: str) -> None:
        self.side = side
        self.seats: list[Seat] = []
        self.enemies: list[Seat] = []  # in order of entry
        self.standing = 0
        self.to_act = 0  # in this round
        self.focus: Seat | None = None  # whom it attacks, until somebody falls or rises


class Seat:
    """A combatant: its state, and what holds only for this round."""

    __slots__ = ("camp", "id", "opening", "parried", "rank", "start", "state", "target", "total")

    def __init__(self, opening: Figure, start: State, camp: Camp) -> None:
        self.id = opening.id
        self.camp = camp
        self.opening = opening
        self.start = start
        self.rank = (0, 0)
        self.reset()

    def reset(self) -> None:
        opening = self.opening
        self.state = self.start
        self.total = opening.initiative
        self.target = opening.target
        self.parried = sum(opening.parries.values()) if opening.parries else 0

    def figure(self) -> Figure:
        """As it would be at the table."""
        figure = self.state.standing_in(self.id, self.camp.side)
        figure.initiative, figure.target = self.total, self.target
        return figure

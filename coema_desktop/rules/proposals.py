"""What a figure would sensibly do on its turn. The window starts from it, and the forecast plays it."""

from collections.abc import Iterable
from math import dist
from typing import Any, Literal, NamedTuple, TypeVar

from coema_desktop.rules.action import Action
from coema_desktop.rules.field import Point, metres_between
from coema_desktop.rules.fight import AnyFight, C, Combatant, Fight
from coema_desktop.rules.placing import PlaceFigure
from coema_desktop.rules.reach import HAND_TO_HAND, Advance, advance, distance
from coema_desktop.rules.referee import Played
from coema_desktop.rules.turns import NextTurn

A = TypeVar("A", bound=Action)

REMEMBERED = 150  # the latest actions of a log that habits are read from
CROWDING = 2  # the metres that a figure goes further rather than join one more friend on a target


class Proposal(NamedTuple):
    kind: Literal["act", "advance", "flee", "pass", "none"]
    steps: tuple[Action, ...]  # to be played together
    metres: float = 0  # of an advance

    @property
    def action(self) -> Action | None:
        """The attack, spell or deed, if it is one."""
        return self.steps[0] if self.kind == "act" else None


PASS = Proposal("pass", (NextTurn(),))


class Habits:
    """What the master has chosen so far. It keeps the latest action of each kind between any two figures."""

    def __init__(self, log: Iterable[Played] = ()) -> None:
        latest: dict[object, Played] = {}
        for played in log:
            action = played.action
            if action.actor_id or isinstance(action, PlaceFigure):
                key = type(action), action.actor_id, action.target_ids
                latest.pop(key, None)
                latest[key] = played
        self.log = tuple(latest.values())
        self._deeds: dict[str, list[Action]] = {}
        for played in reversed(self.log):
            self._deeds.setdefault(played.action.actor_id, []).append(played.action)

    def deeds(self, id: str) -> list[Action]:
        """The latest comes first."""
        return self._deeds.get(id, [])

    def latest(self, id: str, kind: type[A]) -> A | None:
        return next((action for action in self.deeds(id) if isinstance(action, kind)), None)


NO_HABITS = Habits()


class Proposer:
    """A game's part in `propose`. By itself it proposes nothing, and the window starts on its first tab."""

    def turn(self, fight: Any, actor: Any, target: Any, habits: Habits) -> Proposal:
        return PASS._replace(kind="none")

    def coming_area(self, fight: Any, actor: Any) -> tuple[Point, int] | None:
        """The centre and the radius of what the figure is preparing, such as a fireball."""
        return None

    def sequel(self, fight: Any, action: Action, outcome: str) -> Action | None:
        """What the last action calls for before any turn goes on."""
        return None


def propose(
    fight: AnyFight, actor: Combatant[Any], target: Combatant[Any] | None = None, habits: Habits = NO_HABITS
) -> Proposal:
    """Changes nothing. Without a target it takes the likely one."""
    target = target or likely_target(fight, actor)
    if target is None or target is actor:
        return PASS
    proposal: Proposal = fight.system.proposer.turn(fight, actor, target, habits)
    return proposal


def likely_target(fight: Fight[C, Any], actor: C) -> C | None:
    """An enemy within reach, else the nearest. Among equals: its last, one who is on it, the least beset."""
    others = [each for each in fight.combatants.values() if each is not actor]
    enemies = [each for each in others if each.side != actor.side]
    among = [each for each in enemies if each.takes_turns] or enemies or others
    beset = [each.target for each in others if each.side == actor.side and each.able]
    unseen = fight.out_of_sight()

    def unlikelihood(other: Combatant[Any]) -> tuple[bool, int, bool, bool, int, float]:
        last, on_it, crowd = actor.target == other.id, other.target == actor.id, beset.count(other.id)
        metres = distance(actor, other)
        if metres is None:
            remoteness = 0 if last or on_it else 1
        elif metres <= HAND_TO_HAND:
            remoteness = 0
        else:
            remoteness = metres + other.cover + CROWDING * (-1 if last else crowd)
        exactly = dist(actor.at, other.at) if actor.at and other.at else 0
        return other.id in unseen, remoteness, not last, not on_it, crowd, exactly

    return min(among, key=unlikelihood, default=None)


def doing(action: Action) -> Proposal:
    return Proposal("act", (action,))


def closing_in(fight: AnyFight, actor: Combatant[Any], target: Combatant[Any]) -> Proposal:
    """An advance by the figure's pace, or a pass if it can gain no ground."""
    step = advance(fight, actor, target)
    return advancing(fight, actor, target, step) if step else PASS


def advancing(
    fight: AnyFight,
    actor: Combatant[Any],
    target: Combatant[Any],
    step: Advance,
    *cost: Action,
    reach: float = HAND_TO_HAND,
) -> Proposal:
    """`cost` is what the game charges for the move. It ends the turn if it leaves the target out of reach."""
    steps = (*cost, PlaceFigure(on=actor.id, at=step.at))
    over = step.ends_turn or metres_between(step.at, target.at or step.at) > reach
    return Proposal(
        "advance", (*steps, NextTurn()) if over and actor is fight.current else steps, step.metres
    )

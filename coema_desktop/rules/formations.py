"""Where figures go when the master gives a distance, or no place at all."""

from collections.abc import Collection, Iterable, Iterator
from itertools import count, islice
from math import dist
from statistics import fmean

from coema_desktop.rules.field import Point, point, towards
from coema_desktop.rules.fight import PARTY, AnyFight

ELBOW_ROOM = 2  # metres between neighbours in a rank
RANK = 12  # figures abreast
USUAL_GAP = 15  # metres between the sides


def lined_up(fight: AnyFight, metres: float) -> dict[str, Point]:
    """The party faces east, and the others face it from so far. With a picture, it is about its middle."""
    x, y = 0.0, 0.0
    if fight.map and (frame := fight.map.frame):
        x, y = frame.left + (frame.width - metres) / 2, frame.centre[1]
    party = [id for id, each in fight.combatants.items() if each.side == PARTY]
    others = [id for id, each in fight.combatants.items() if each.side != PARTY]
    return _in_ranks(party, (x, y), -1) | _in_ranks(others, (x + metres, y), 1)


def _in_ranks(ids: list[str], front: Point, backwards: int) -> dict[str, Point]:
    """From north to south in order of entry, so that those who came together stand together."""
    spots = sorted(islice(_ranks(front, backwards), len(ids)), key=lambda at: (at[0] * backwards, at[1]))
    return dict(zip(ids, spots, strict=True))


def nearest_enemy(fight: AnyFight, id: str, but: Collection[str] = ()) -> Point | None:
    """Where the nearest stands: an able one, if there is any."""
    figure = fight[id]
    here = figure.at or (0, 0)
    enemies = [
        (not each.able, dist(here, each.at), each.at)
        for each in fight.combatants.values()
        if each.side != figure.side and each.at is not None and each.id not in but
    ]
    return min(enemies)[2] if enemies else None


def at_distance(fight: AnyFight, ids: Collection[str], metres: float) -> dict[str, Point]:
    """Each goes straight to or from its nearest enemy among those who stay, until it is so far from it."""
    places = {}
    for id in ids:
        at, enemy = fight[id].at, nearest_enemy(fight, id, ids)
        if at is not None and enemy is not None:
            places[id] = towards(enemy, at, metres)
    return places


def places_for(fight: AnyFight, sides: Iterable[str]) -> list[Point]:
    """A free spot for a newcomer of each side: with its own, or else opposite the others."""
    placed = [(each.side == PARTY, each.at) for each in fight.combatants.values() if each.at is not None]
    taken = [at for _party, at in placed]
    ranks = {party: _ranks(_rear(fight, placed, party), -1 if party else 1) for party in (True, False)}
    first = len(taken)
    for side in sides:
        taken.append(_free(ranks[side == PARTY], taken))
    return taken[first:]


def beside(fight: AnyFight, at: Point) -> Point:
    """The free spot next to a figure."""
    return _free(_ranks(at, -1), [each.at for each in fight.combatants.values() if each.at is not None])


def _rear(fight: AnyFight, placed: list[tuple[bool, Point]], party: bool) -> Point:
    """Where a side's newcomers gather: by its figure that is furthest from the others."""
    own = [at for is_party, at in placed if is_party == party]
    others = [at for is_party, at in placed if is_party != party]
    if not others:
        if own:
            return own[0]
        frame = fight.map.frame if fight.map else None
        x, y = frame.centre if frame else (0, 0)
        return x + USUAL_GAP / (-2 if party else 2), y
    middle = fmean(x for x, _y in others), fmean(y for _x, y in others)
    if own:
        return max(own, key=lambda at: dist(at, middle))
    return middle[0] + (-USUAL_GAP if party else USUAL_GAP), middle[1]


def _free(spots: Iterator[Point], taken: list[Point]) -> Point:
    return next(spot for spot in spots if all(dist(spot, at) >= ELBOW_ROOM * 0.75 for at in taken))


def _ranks(front: Point, backwards: int) -> Iterator[Point]:
    """Endless ranks that run north to south, each filled from its middle outwards."""
    for number in count():
        rank, file = divmod(number, RANK)
        aside = (file + 1) // 2 * (1 if file % 2 else -1)
        yield point(front[0] + backwards * rank * ELBOW_ROOM, front[1] + aside * ELBOW_ROOM)

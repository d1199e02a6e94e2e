"""Losing points and getting them back. Each function changes a figure and says what befell it."""

from dataclasses import replace

from coema_desktop.rules.action import Event, event
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.body import VITALS, Characteristic
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure

WOUND_TABLE = (0, 1, 1, 2, 2, 3, 4, 5, 6, 7)  # for differences 1 to 10; each further one adds a point
KNOCK_OUT_SECONDS = 60  # for each point taken
BLEEDING = 2  # points a round from a severed limb


def table_points(difference: int, raw: bool = False) -> int:
    if difference <= 0:
        return 0
    if raw:
        return difference
    beyond = max(0, difference - len(WOUND_TABLE))
    return WOUND_TABLE[difference - beyond - 1] + beyond


def wound(figure: Figure, part: Part, points: int) -> list[Event]:
    if points <= 0:
        return []
    before = figure.part_state(part)
    maximum = figure.sheet.hit_points[part]
    figure.wounds[part] = min(maximum, figure.wounds.get(part, 0) + points)
    events = [event("wounded", figure.id, part=part, points=points, left=figure.points(part), of=maximum)]
    state = figure.part_state(part)
    if state == "useless" and part in VITALS:
        events += die(figure)
    elif state != before and state != "grazed":
        events.append(event(f"part_{state}", figure.id, part=part))
    return events


def heal(figure: Figure, part: Part, points: int) -> list[Event]:
    healed = min(points, healable(figure, part))
    if healed <= 0:
        return []
    figure.wounds[part] -= healed
    if not figure.wounds[part]:
        del figure.wounds[part]
    maximum = figure.sheet.hit_points[part]
    return [event("healed", figure.id, part=part, points=healed, left=figure.points(part), of=maximum)]


def healable(figure: Figure, part: Part) -> int:
    """Neither the dead nor a severed limb heal."""
    return 0 if figure.status == "dead" or part in figure.severed else figure.wounds.get(part, 0)


def share_healing(figure: Figure, points: int, wishes: dict[Part, int] | None = None) -> dict[Part, int]:
    """As wished, while the points last; with no wishes, to the part that has lost most, then the next."""
    if wishes is None:
        wishes = dict.fromkeys(sorted(PARTS, key=lambda part: -healable(figure, part)), points)
    shares = {}
    for part, wish in wishes.items():
        if share := min(points, wish, healable(figure, part)):
            shares[part] = share
            points -= share
    return shares


def drain(figure: Figure, name: Characteristic, points: int) -> tuple[int, list[Event]]:
    """Also gives the points that the characteristic could not take."""
    taken = min(points, figure.undrained(name))
    if taken <= 0:
        return points, []
    figure.drain[name] = figure.drain.get(name, 0) + taken
    events = [event("drained", figure.id, id=name, points=taken, left=figure.undrained(name))]
    if figure.bond and not figure.undrained(name):
        events += die(figure)
    return points - taken, events


def restore(figure: Figure, name: Characteristic, points: int) -> list[Event]:
    """Whoever fainted at VOL 0 wakes as soon as some returns."""
    fainted = name == "VOL" and figure.status == "unconscious" and not figure.undrained("VOL")
    events = give_back(figure, name, points)
    return events + wake(figure) if events and fainted else events


def give_back(figure: Figure, name: Characteristic, points: int) -> list[Event]:
    returned = min(points, figure.drain.get(name, 0))
    if returned <= 0 or figure.status == "dead":
        return []
    figure.drain[name] -= returned
    if not figure.drain[name]:
        del figure.drain[name]
    return [event("restored", figure.id, id=name, points=returned, left=figure.undrained(name))]


def batter(figure: Figure, part: Part, points: int) -> list[Event]:
    """A punch or a shock: off VOL first, and what VOL cannot take wounds the part."""
    overflow, events = drain(figure, "VOL", points)
    events += wound(figure, part, overflow)
    if points and not figure.undrained("VOL") and figure.status != "dead":
        figure.status, figure.ritual, figure.asleep = "unconscious", None, False
        figure.wakes_in = max(figure.wakes_in, points * KNOCK_OUT_SECONDS)
        events.append(event("knocked_out", figure.id, minutes=-(-figure.wakes_in // 60)))
    return events


def faint(figure: Figure, code: str = "faints") -> list[Event]:
    figure.asleep = False
    if figure.status in ("dead", "unconscious"):
        return []
    figure.status, figure.ritual = "unconscious", None
    return [event(code, figure.id)]


def wake(figure: Figure) -> list[Event]:
    if figure.status != "unconscious":
        return []
    figure.status, figure.wakes_in, figure.asleep = "able", 0, False
    events = [] if figure.undrained("VOL") else give_back(figure, "VOL", 1)
    return [*events, event("wakes", figure.id)]


def die(figure: Figure) -> list[Event]:
    if figure.status == "dead":
        return []
    figure.status, figure.wakes_in, figure.ritual, figure.bleeding = "dead", 0, None, {}
    figure.asleep = False
    return [event("destroyed" if figure.bond else "dies", figure.id)]


def bleed(figure: Figure) -> list[Event]:
    """One round of it."""
    events = [event("bleeds", figure.id)] if figure.bleeding else []
    for part, points in figure.bleeding.items():
        events += wound(figure, part, points)
    return events


def come_round(figure: Figure, seconds: int) -> list[Event]:
    """Lets time run on a knock-out."""
    if not figure.wakes_in:
        return []
    figure.wakes_in = max(0, figure.wakes_in - seconds)
    return [] if figure.wakes_in else wake(figure)


def with_points(sheet: Character, part: Part, points: int) -> Character:
    """The master's correction of a sheet. Taking back a mortal wound takes back the death."""
    lost = max(0, sheet.hit_points[part] - points)
    status = "able" if Figure.of(sheet).mortally_wounded else sheet.status
    severed = tuple(limb for limb in sheet.severed if limb != part or not points)
    corrected = replace(sheet, wounds=sheet.wounds | {part: lost}, status=status, severed=severed)
    return Figure.of(corrected).present_sheet()

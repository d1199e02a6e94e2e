"""Which things an event puts at risk."""

from coema_desktop.rules.breakage.saves import Saves
from coema_desktop.rules.breakage_tables import ARMOURED

MOST_REROLLS = 20


def roll_picks(saves: Saves, falling: bool) -> None:
    if not _anything_left(saves, falling):
        return
    face, steps = saves.roll(3, "breakage_picks"), saves.risk.steps
    saves.tell("picks_further" if steps else "picks", face=face, steps=steps, total=face + steps)
    for _pick in range(face + steps):
        if not _anything_left(saves, falling):
            saves.tell("picks_exhausted")
            return
        pick(saves, falling)


def pick(saves: Saves, falling: bool = False) -> None:
    """A location, then one of the things there. If that was picked before, both are rolled again."""
    die = saves.tables.location_die
    for _attempt in range(1 + MOST_REROLLS):
        face = saves.roll(len(die), "breakage_location")
        location = die[face - 1]
        where: dict[str, int | str] = {"location": location, "sides": len(die), "face": face}
        if not (there := saves.loose(location)):
            saves.tell("pick_empty", **where)
        elif all(thing.id in saves.tried for thing in there):
            saves.tell("pick_spent", **where)
            continue
        else:
            which = saves.roll(len(there), "breakage_item")
            thing = there[which - 1]
            code = "pick_again" if thing.id in saves.tried else "pick_among" if len(there) > 1 else "pick"
            saves.tell(code, thing=thing.id, among=len(there), which=which, **where)
            if code == "pick_again":
                continue
            saves.try_thing(thing)
        for piece in saves.armour(location) if falling and location in ARMOURED else ():
            saves.dent(piece)
        return


def try_hands(saves: Saves) -> None:
    for thing in saves.loose("hands"):
        if thing.id not in saves.tried:
            face, chance = saves.roll(100, "in_hand"), saves.risk.held_chance
            saves.tell(
                "held_at_risk" if face <= chance else "held_clear", thing=thing.id, face=face, chance=chance
            )
            if face <= chance:
                saves.try_thing(thing)


def _anything_left(saves: Saves, falling: bool) -> bool:
    reachable = set(saves.tables.location_die)
    if any(thing.location in reachable and thing.id not in saves.tried for thing in saves.loose()):
        return True
    return falling and any(saves.armour(location) for location in reachable.intersection(ARMOURED))

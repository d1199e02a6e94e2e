"""One action of an encounter, with its dice and perhaps what came of it."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from coema_desktop.formats.codec import Json, Reading, encode, split_keys
from coema_desktop.formats.place import Place
from coema_desktop.formats.scalars import expected, read_id, read_whole
from coema_desktop.i18n import _
from coema_desktop.rules.action import Action, Result
from coema_desktop.rules.cup import Die, Throw
from coema_desktop.rules.fields import Between
from coema_desktop.rules.referee import Played


@dataclass
class _Recorded(Result):
    throws: tuple[Throw, ...] = ()
    hidden: tuple[str, ...] = ()


class Step(NamedTuple):
    action: Action
    dice: tuple[Die, ...] = ()
    recorded: Played | None = None
    change: Json | None = None  # what it did to the fight's state


def read_step(value: Any, place: Place, reading: Reading) -> Step:
    head, body = split_keys(value, ("do", "dice", "result", "change"), place)
    if "do" not in head:
        raise place.missing("do")
    kinds, reading = reading.system.actions, replace(reading, played="result" in head)
    action = reading.read(kinds[read_id(head["do"], place / "do", {do: do for do in kinds})], body, place)
    faces = reading.read(tuple[Any, ...], head.get("dice", []), place / "dice")
    dice = tuple(_read_die(face, place / "dice" / n, reading) for n, face in enumerate(faces))
    recorded, change = None, head.get("change")
    if "result" in head:
        r = reading.read(_Recorded, head["result"], place / "result")
        result = Result(r.outcome, r.damage, r.subject, r.rolls, r.events, r.figures)
        recorded = Played(action, r.throws, result, r.hidden)
    if change is not None and not isinstance(change, dict):
        raise expected(_("an object in { }"), change, place / "change")
    return Step(action, dice, recorded, change)


def write_action(action: Action) -> Json:
    body: Json = encode(action)
    return {"do": action.do} | body


def write_step(played: Played, change: Json) -> Json:
    result = {"outcome": played.result.outcome, "damage": played.result.damage}
    result |= encode(_Recorded(**vars(played.result), throws=played.throws, hidden=played.hidden))
    dice = {"dice": [_write_die(throw.die) for throw in played.throws]} if played.throws else {}
    return write_action(played.action) | dice | {"result": result, "change": change}


def _read_die(value: Any, place: Place, reading: Reading) -> Die:
    if not isinstance(value, dict):
        return Die(read_whole(value, place))
    keys, unknown = split_keys(value, Die._fields, place)
    reading.leave_out(unknown, place, Die._fields)
    if "roll" not in keys:
        raise place.missing("roll")
    return Die(**{key: read_whole(item, place / key, Between(0)) for key, item in keys.items()})


def _write_die(die: Die) -> int | Json:
    return (
        {key: value for key, value in die._asdict().items() if value} if die.reroll or die.luck else die.roll
    )

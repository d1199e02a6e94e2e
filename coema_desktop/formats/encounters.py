"""The encounter file: starting sheets, then everything that was done."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import MISSING, dataclass, field, fields, replace
from typing import Any, get_type_hints

from coema_desktop.formats.actions import Step, read_step
from coema_desktop.formats.codec import Json, Reading, encode, split_keys
from coema_desktop.formats.documents import ENCOUNTER, seal, unsealed
from coema_desktop.formats.later_keys import OF_A_COMBATANT, OF_AN_ENCOUNTER
from coema_desktop.formats.place import NOWHERE, Place
from coema_desktop.formats.scalars import fold
from coema_desktop.formats.state import head_of
from coema_desktop.i18n import _
from coema_desktop.rules.field import Point
from coema_desktop.rules.fields import Prose
from coema_desktop.rules.fight import FOES, MOST_COMBATANTS, AnyFight, Combatant, Condition, Options, Stance
from coema_desktop.rules.sheet import Sheet


@dataclass(frozen=True)
class EncounterFile:
    name: str
    start: AnyFight
    steps: tuple[Step, ...] = ()
    uid: str = ""
    extra: Json = field(default_factory=dict)


@dataclass(frozen=True)
class _Seat:
    """The keys that a combatant has besides its sheet's."""

    id: str
    side: str = FOES
    hidden: bool = False
    real_dice: bool = False
    stance: Stance = "fighting"
    conditions: tuple[Condition, ...] = ()
    at: Point | None = None
    cover: int = 0
    alias: str = ""


@dataclass(frozen=True)
class _Body:
    combatants: tuple[Any, ...]
    name: str = ""
    uid: str = ""
    notes: Prose = ""
    options: Options | None = None
    actions: tuple[Any, ...] = ()
    extra: Json = field(default_factory=dict)


_SEAT_HINTS = get_type_hints(_Seat, include_extras=True)
_SEAT_KEYS = tuple(_SEAT_HINTS)
# Any other field of a fight can be set in preparation, and so is a key of the file.
_NOT_PREPARED = (
    "system",
    "options",
    "combatants",
    "notes",
    "round",
    "order",
    "acted",
    "departed",
    "departed_aliases",
    "ended",
)


def _prepared_keys(fight: AnyFight) -> list[str]:
    return [each.name for each in fields(fight) if each.name not in _NOT_PREPARED]


def read_encounter(document: Json, place: Place, reading: Reading) -> EncounterFile:
    prepared, document = split_keys(document, _prepared_keys(reading.system.new_fight()), place)
    body = reading.read(_Body, document, place)
    if len(body.combatants) > MOST_COMBATANTS:
        raise place.error(_("more than the limit of {most} combatants").format(most=MOST_COMBATANTS))
    fight = reading.system.new_fight(body.options)
    fight.notes = body.notes
    kind: type = type(fight)
    for key, given in prepared.items():
        read = reading.read_later if key in OF_AN_ENCOUNTER else reading.read
        value = read(get_type_hints(head_of(kind), include_extras=True)[key], given, place / key)
        if value is MISSING:
            body.extra[key] = given
        else:
            setattr(fight, key, value)
    for n, value in enumerate(body.combatants):
        combatant = _read_combatant(value, place / "combatants" / n, reading)
        if fight.combatants.setdefault(combatant.id, combatant) is not combatant:
            message = _("Two combatants have the id “{id}”").format(id=combatant.id)
            raise (place / "combatants" / n).error(message)
    steps = (read_step(value, place / "actions" / n, reading) for n, value in enumerate(body.actions))
    return EncounterFile(body.name, fight, tuple(_with_proper_ids(steps, fight)), body.uid, body.extra)


def _with_proper_ids(steps: Iterable[Step], start: AnyFight) -> Iterator[Step]:
    """“Diper” stands for the combatant “diper”, unless somebody has that very id."""
    exact, folded = set(start.combatants), {id.casefold(): id for id in start.combatants}
    for step in steps:
        exact.update(entrant.id for entrant in getattr(step.action, "entrants", ()))
        named = {key: getattr(step.action, key, None) for key in ("by", "on")}
        proper: Json = {
            key: folded[id.casefold()]
            for key, id in named.items()
            if isinstance(id, str) and id not in exact and id.casefold() in folded
        }
        yield step._replace(action=replace(step.action, **proper)) if proper else step


def write_encounter(encounter: EncounterFile, actions: list[Json]) -> Json:
    fight = encounter.start
    head = {
        "name": encounter.name,
        "uid": encounter.uid,
        "notes": fight.notes,
        "options": encode(fight.options),
    }
    fresh = fight.system.new_fight()
    prepared = {
        key: encode(value)
        for key in _prepared_keys(fight)
        if (value := getattr(fight, key)) != getattr(fresh, key)
    }
    combatants = [
        {"id": c.id, "side": c.side}
        | encode(_Seat(**{key: getattr(c, key) for key in _SEAT_KEYS}))
        | {key: encode(getattr(c, key)) for key in c.preparable if getattr(c, key)}
        # An unknown key may be called “id”.
        | split_keys(
            _set_aside(encode(c.present_sheet()), OF_A_COMBATANT), (*_SEAT_KEYS, *c.preparable), NOWHERE
        )[1]
        for c in fight.combatants.values()
    ]
    body = {key: value for key, value in head.items() if value} | prepared
    body |= _set_aside(encounter.extra, [key for key in OF_AN_ENCOUNTER if key in prepared])
    return seal(ENCOUNTER, fight.system, body | {"combatants": combatants, "actions": actions})


def _set_aside(unknown: Json, taken: Collection[str]) -> Json:
    """Renames the user's own keys where the file needs their names."""
    return {f"own_{key}" if fold(key) in taken else key: value for key, value in unknown.items()}


def _read_combatant(value: Any, place: Place, reading: Reading) -> Combatant[Any]:
    seat_keys, sheet_keys = split_keys(unsealed(value, place), _SEAT_KEYS, place)
    own = {
        key: seat_keys.pop(key)
        for key in OF_A_COMBATANT
        if seat_keys.get(key, "") != ""
        and reading.read_later(_SEAT_HINTS[key], seat_keys[key], place / key) is MISSING
    }
    seat = reading.read(_Seat, seat_keys, place)
    if not seat.id:
        raise place.missing("id")
    kind = reading.system.combatant
    prepared, sheet_keys = split_keys(sheet_keys, kind.preparable, place)
    sheet = reading.read(Sheet, sheet_keys, place)
    combatant = kind.of(replace(sheet, extra=sheet.extra | own))
    for key, given in prepared.items():
        setattr(combatant, key, reading.read(get_type_hints(kind)[key], given or [], place / key))
    named = {each.name for each in seat.conditions}
    from_sheet = tuple(each for each in combatant.conditions if each.name not in named)
    vars(combatant).update(vars(seat), conditions=seat.conditions + from_sheet)
    return combatant

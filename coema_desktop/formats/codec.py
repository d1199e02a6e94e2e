"""JSON to and from the rules' dataclasses, led by their annotations.

A new sheet field or action is thus read kindly, checked and written with no code here.
"""

import dataclasses
import types
from collections.abc import Callable, Collection, Iterable
from dataclasses import MISSING, dataclass, field
from functools import cache, partial
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from coema_desktop.errors import UserError
from coema_desktop.formats import scalars
from coema_desktop.formats.later_keys import later_keys
from coema_desktop.formats.limits import check_sheet_lists
from coema_desktop.formats.place import NOWHERE, Place
from coema_desktop.formats.scalars import expected, fold
from coema_desktop.formats.suggestions import refusal_in_file, suggest_key
from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.rules.fields import LEFT_OPEN, Between, Keys, Known, Paragraphs, is_left_open
from coema_desktop.rules.fight import Options
from coema_desktop.rules.sheet import Sheet
from coema_desktop.rules.system import System
from coema_desktop.words.speaker import Speaker

MOST_WARNINGS = 50
_LONG_LIST, _MOST_REMEMBERED = 500, 3
_SCALARS = (str, int, float, type(None))

T = TypeVar("T")
Json = dict[str, Any]


class UnknownKey(UserError):
    """Stored data has a key that the next write would lose."""

    def __init__(self, place: Place) -> None:
        super().__init__(place.say(_("unknown key, which this version would lose: update CoeMa Desktop")))


@dataclass
class Reading:
    """One reading of a file. Its rule set says what `Sheet` and `Options` stand for."""

    system: System
    warnings: list[str] = field(default_factory=list)
    stored: bool = False  # the library's own data is written back, and nobody sees its warnings
    strict: Collection[str] = ()  # the later keys in which a wrong value is an error
    played: bool = False  # an action with its result: in one still to be played, a wrong value is an error

    def read(self, kind: type[T], value: Any, place: Place = NOWHERE) -> T:
        return cast(T, _reader(cast(Any, kind))(value, place, self))

    def read_later(self, kind: Any, value: Any, place: Place) -> Any:
        """The value of a later key. MISSING, with a warning, if it cannot be read whole and is to be kept."""
        try:
            return dataclasses.replace(self, stored=True).read(kind, value, place)
        except UserError as error:
            if len(self.warnings) < MOST_WARNINGS:
                self.warnings.append(_("{error}; kept as it is, and not used").format(error=error))
            return MISSING

    def keep_unknown(self, unknown: Json, place: Place, known: Iterable[str] = ()) -> Json:
        self.warn_of_keys(_("unknown key, kept as it is"), unknown, place, known)
        return unknown

    def leave_out(self, unknown: Json, place: Place, known: Iterable[str] = ()) -> None:
        if self.stored and unknown:
            raise UnknownKey(place / next(iter(unknown)))
        self.warn_of_keys(_("unknown key, left out"), unknown, place, known)

    def warn_of_keys(self, message: str, unknown: Json, place: Place, known: Iterable[str] = ()) -> None:
        for key in unknown:
            if len(self.warnings) < MOST_WARNINGS:
                self.warnings.append((place / key).say(suggest_key(message, key, known)))
            elif len(self.warnings) == MOST_WARNINGS:
                self.warnings.append(Place(place.file).say(_("further unknown keys are not listed")))


Reader = Callable[[Any, Place, Reading], Any]


def split_keys(value: Any, known: Iterable[str], place: Place) -> tuple[Json, Json]:
    """An object's known keys, in their proper spelling, and the others as they were. `null` is absent."""
    if not isinstance(value, dict):
        raise expected(_("an object in { }"), value, place)
    found: Json = {}
    unknown: Json = {}
    for key, item in value.items():
        if item is None:
            continue
        name = key if key in known else fold(key)
        if name not in known:
            unknown[key] = item
        elif found.setdefault(name, item) != item:
            raise (place / name).error(_("given twice, with different values"))
    return found, unknown


def encode(value: Any) -> Any:
    """Fields at their default are left out, and unknown keys go back where they were."""
    if isinstance(value, _SCALARS):
        return value
    if isinstance(value, dict):
        return {key: item if type(item) is str else encode(item) for key, item in value.items()}
    if isinstance(value, (tuple, list)):
        return [encode(item) for item in value]
    document: Json = {
        name: item if isinstance(item, _SCALARS) else encode(item)
        for name, default in _defaults(cast(Any, type(value))).items()
        if (item := getattr(value, name)) != default or (default is LEFT_OPEN and not is_left_open(item))
    }
    for key, item in document.pop("extra").items() if "extra" in document else ():
        if key in document and key in later_keys(cast(Any, type(value))):
            document[f"own_{key}"] = item  # the user's, from before the key had a meaning
        elif isinstance(document.setdefault(key, item), dict) and isinstance(item, dict):
            document[key] = item | document[key]
    return document


@cache
def _defaults(kind: type[Any]) -> dict[str, Any]:
    return {
        f.name: f.default if f.default_factory is MISSING else f.default_factory()
        for f in dataclasses.fields(kind)
    }


@cache
def _reader(hint: Any) -> Reader:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _annotated(arguments[0], arguments[1])
    if origin is Literal:
        return _plain(partial(scalars.read_id, ids={fold(id): id for id in arguments}))
    if origin in (Union, types.UnionType):
        return _union(arguments)
    if origin is dict:
        return _mapping(_reader(arguments[0]), _reader(arguments[1]))
    if origin is list or (origin is tuple and arguments[-1] is ...):
        read = _sequence(origin, _reader(arguments[0]))
        return _remembering(read) if origin is tuple and dataclasses.is_dataclass(arguments[0]) else read
    if origin is tuple:
        return _row(lambda *items: items, arguments, len(arguments))
    if hint is Any:
        return lambda value, _place, _reading: value
    if hint in (int, float):
        return _numeric(hint, scalars.ANY_NUMBER)
    if hint in (str, bool):
        return _text if hint is str else _plain(scalars.read_truth)
    if hint is Sheet or isinstance(hint, TypeVar):
        return lambda value, place, reading: reading.read(reading.system.sheet, value, place)
    if hint is Options:
        return lambda value, place, reading: _record(cast(Any, reading.system.options))(value, place, reading)
    if issubclass(hint, tuple):
        hints = get_type_hints(hint, include_extras=True)
        return _row(hint, tuple(hints.values()), len(hints) - len(hint._field_defaults))
    return _record(hint)


def _numeric(kind: type, limits: Between) -> Reader:
    read_plain = scalars.read_whole if kind is int else scalars.read_number

    def read(value: Any, place: Place, reading: Reading) -> float:
        if type(value) is float and kind is float and value % 1 and limits.low <= value <= limits.high:
            return value
        if type(value) is int and limits.low <= value <= limits.high:
            return value
        number = read_plain(value, place, limits)
        if doubt := scalars.doubt_about(value):
            reading.warnings.append(place.say(doubt))
        return number

    return read


def _plain(read: Callable[[Any, Place], Any]) -> Reader:
    return lambda value, place, _reading: read(value, place)


def _text(value: Any, place: Place, _reading: Reading) -> str:
    return scalars.clean_text(value) if type(value) is str else scalars.read_text(value, place)


def _annotated(kind: Any, note: Between | Known | Keys | Paragraphs) -> Reader:
    if isinstance(note, Keys):
        return _reader(kind)
    if isinstance(note, Between):
        return _numeric(kind, note)
    if isinstance(note, Paragraphs):
        return _plain(partial(scalars.read_text, paragraphs=True))
    ids = {fold(id): id for id in note.ids}
    return _plain(lambda value, place: ids.get(fold(text := scalars.read_text(value, place)), text))


def _takes_text(hint: Any) -> bool:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return "" in arguments
    if origin in (Union, types.UnionType, Annotated):
        return any(map(_takes_text, arguments))
    return hint in (str, Any)


def _is_blank(value: Any) -> bool:
    return isinstance(value, str) and not value.strip()


def _union(hints: tuple[Any, ...]) -> Reader:
    options = [hint for hint in hints if hint is not type(None)]
    optional = len(options) < len(hints)
    takes_text = any(map(_takes_text, options))
    if all(get_origin(hint) is Literal for hint in options):
        options = [Literal[tuple(id for hint in options for id in get_args(hint))]]
    *first, last = map(_reader, options)
    numbers_or_text = options in ([int, str], [int, float, str])  # wording an error for each would be slow

    def read(value: Any, place: Place, reading: Reading) -> Any:
        if optional and (value is None or (value == "" and not takes_text)):
            return None
        for reader in () if numbers_or_text and scalars.is_words(value) else first:
            try:
                return reader(value, place, reading)
            except UserError:
                continue
        return last(value, place, reading)

    return read


def _mapping(read_key: Reader, read_item: Reader) -> Reader:
    def read(value: Any, place: Place, reading: Reading) -> dict[Any, Any]:
        found: dict[Any, Any] = {}
        for key, item in split_keys({} if value == [] else value, (), place)[1].items():
            name, parsed = read_key(key, place, reading), read_item(item, place / key, reading)
            if found.setdefault(name, parsed) != parsed:
                raise (place / key).error(_("given twice, with different values"))
        return found

    return read


def _sequence(build: Callable[[Any], Any], read_item: Reader) -> Reader:
    def read(value: Any, place: Place, reading: Reading) -> Any:
        items = value if isinstance(value, list) else [] if value == "" else [value]
        return build(read_item(item, place / n, reading) for n, item in enumerate(items) if item is not None)

    return read


def _remembering(read_all: Reader) -> Reader:
    """Saving or merging reads a record several times over, and its long lists are mostly unchanged."""
    remembered: dict[tuple[str, str], Any] = {}

    def read(value: Any, place: Place, reading: Reading) -> Any:
        if not isinstance(value, list) or len(value) < _LONG_LIST:
            return read_all(value, place, reading)
        key = reading.system.id, repr(value)
        if (entries := remembered.get(key)) is None:
            entries = read_all(value, place, reading)
            if not reading.warnings:  # which the next reading must give too
                for old in list(remembered)[:-_MOST_REMEMBERED]:
                    remembered.pop(old, None)
                remembered[key] = entries
        return entries

    return read


def _row(build: Callable[..., Any], hints: tuple[Any, ...], least: int) -> Reader:
    readers = [_reader(hint) for hint in hints]

    def read(value: Any, place: Place, reading: Reading) -> Any:
        if not isinstance(value, list) or not least <= len(value) <= len(readers):
            raise expected(_("a list of {count} values").format(count=len(readers)), value, place)
        return build(*(readers[n](item, place / n, reading) for n, item in enumerate(value)))

    return read


@cache
def _record(kind: Any) -> Reader:
    hints, defaults = get_type_hints(kind, include_extras=True), _defaults(kind)
    readers = {name: _reader(hints[name]) for name in defaults if name != "extra"}
    required = [name for name, default in defaults.items() if default is MISSING]
    # A form that was left empty, such as "gold": "". Where text may stand, it is a value.
    blankable = {name for name in readers if name not in required and not _takes_text(hints[name])}
    lenient = {name: note.ids for name in readers for note in get_args(hints[name]) if isinstance(note, Keys)}
    is_sheet = issubclass(kind, Sheet)
    later, is_action = later_keys(kind), issubclass(kind, Action)

    def read(value: Any, place: Place, reading: Reading) -> Any:
        if isinstance(value, str) and "name" in readers and required in ([], ["name"]):
            value = {"name": value}
        found, unknown = split_keys(value, readers, place)
        for name in required:
            if name not in found:
                raise place.missing(name)
        for name in blankable.intersection(found):
            if _is_blank(found[name]):
                del found[name]
        if is_sheet:
            check_sheet_lists(found, place)
        spare: Json = {}
        values: Json = {}
        if later and (reading.stored or reading.played or not is_action):
            for name in [name for name in found if name in later and name not in reading.strict]:
                item = found.pop(name)
                understood = reading.read_later(hints[name], item, place / name)
                if understood is MISSING or _is_own_lineage(name, item):
                    spare[name] = item
                else:
                    values[name] = understood
        for name in lenient.keys() & found.keys() if lenient else ():
            if others := split_keys(found[name], [fold(id) for id in lenient[name]], place / name)[1]:
                found[name] = {key: item for key, item in found[name].items() if key not in others}
                spare[name] = reading.keep_unknown(others, place / name, lenient[name])
        values |= {name: readers[name](item, place / name, reading) for name, item in found.items()}
        if "extra" in defaults:
            values["extra"] = reading.keep_unknown(unknown, place, readers) | spare if unknown else spare
        elif unknown:
            reading.leave_out(unknown, place, readers)
        record = kind(**values)
        if is_sheet:
            _check_sheet(record, place, reading)
        return record

    return read


def _is_own_lineage(name: str, value: Any) -> bool:
    """Any object reads as a `lineage`, but ours has these keys."""
    return name == "lineage" and isinstance(value, dict) and not value.keys() & {"by", "written", "data"}


def _check_sheet(sheet: Sheet, place: Place, reading: Reading) -> None:
    if not sheet.name:
        raise place.missing("name")
    for key, flaw in sheet.flaws():
        raise (place / key).error(refusal_in_file(Speaker(system=reading.system.id), flaw))

"""Bytes to JSON and back, in whatever way an editor saved them."""

import json
import re
from typing import Any

from coema_desktop.formats import limits
from coema_desktop.formats.mending import mended
from coema_desktop.formats.place import NOWHERE, Place
from coema_desktop.i18n import N_, _

WIDTH = 100
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]
_DOUBTFUL = re.compile(r"-?[1-9]\d{0,2}\.\d\d0")
_SLIPS = {
    "Expecting ','": N_("a comma or a closing bracket is missing"),
    "Expecting ':'": N_("a colon is missing"),
    "Expecting property": N_("a key in double quotes should be here"),
    "Unterminated": N_("these quotes are never closed"),
    "Invalid \\": N_("a backslash must be written twice"),
    "Extra data": N_("something follows the last closing bracket"),
}
_OTHER_KINDS = {
    b"{\\rtf": N_("this is formatted text (RTF): save it as plain text"),
    b"PK\x03\x04": N_("this is a zip archive or an office document, and plain text is needed"),
    b"SQLite format 3": N_("this is a database, and a character or encounter file is needed"),
    b"\x1f\x8b": N_("this file is compressed: unpack it first"),
}


class Doubtful(float):
    """Written like 1.000, which is one in JSON but a thousand to an Italian."""

    text: str


def decode_text(data: bytes, place: Place = NOWHERE) -> str:
    from charset_normalizer import from_bytes  # the window starts without it

    # Left to try every code page, or to judge by language, it garbles “Niccolò” among English keys.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, language_threshold=1)
    # It ranks them by tidiness, but multi-byte letters are never valid UTF-8 by chance.
    text = max(readings, key=lambda each: each.encoding == "utf_8" and not str(each).isascii(), default=None)
    if text is None:
        raise place.error(_("this is not text in Unicode or Windows-1252: save it as UTF-8"))
    return str(text)


def parse(data: bytes, place: Place) -> Any:
    value = parse_foreign(data, place)
    limits.check_value(value, place)
    return value


def parse_foreign(data: bytes, place: Place) -> Any:
    """Another program's file, of which the caller checks only the values that it uses."""
    for start, message in _OTHER_KINDS.items():
        if data.startswith(start):
            raise place.error(_(message))
    text = decode_text(data, place).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x00\x1a \t\n")
    if not text:
        raise place.error(_("the file is empty"))
    limits.check_text(text, place)
    try:
        try:
            value = _load(text)
        except json.JSONDecodeError:
            value = _load(mended(text))
    except json.JSONDecodeError as error:
        message = _("line {line}, column {column}: not valid JSON: {cause}")
        raise place.error(message.format(line=error.lineno, column=error.colno, cause=_slip(error))) from None
    except RecursionError:
        raise limits.too_deep(place) from None
    except ValueError:
        raise limits.too_large(place) from None
    return value


def _load(text: str) -> Any:
    return json.loads(text, strict=False, object_pairs_hook=_object, parse_float=_decimal, parse_constant=str)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        found = {}
        for key, value in pairs:
            old = found.get(key)
            found[key] = old if value is None else value if old in (None, value) else limits.TWICE
    return found


def _decimal(text: str) -> float:
    if not _DOUBTFUL.fullmatch(text):
        return float(text)
    number = Doubtful(text)
    number.text = text
    return number


def _slip(error: json.JSONDecodeError) -> str:
    if error.pos >= len(error.doc.rstrip()):
        return _("the file ends too soon: it was cut short, or a closing bracket is missing")
    slip = next((slip for start, slip in _SLIPS.items() if error.msg.startswith(start)), None)
    return _(slip) if slip else _("a value should be here (text goes in double quotes)")


def dump(document: Any) -> bytes:
    """Laid out for people: what is short stays on one line, and so does each action."""
    return (_laid_out(document, "") + "\n").encode("utf-8", "backslashreplace")


def _laid_out(value: Any, indent: str, in_lines: bool = False) -> str:
    inner = indent + "  "
    if not (value and isinstance(value, dict | list)):
        return _line(value)
    if indent and not in_lines and len(line := _line(value)) <= WIDTH - len(indent):
        return line
    if isinstance(value, dict):
        items = (
            f"{_line(key)}: {_laid_out(item, inner, key == 'actions' and not indent)}"
            for key, item in value.items()
        )
    else:
        items = (_line(item) if in_lines else _laid_out(item, inner) for item in value)
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{opening}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{closing}"


def _line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)

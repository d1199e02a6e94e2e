"""Bytes to JSON and back, in whatever way an editor saved them."""

import codecs
import json
from typing import Any

from coema_desktop.formats.place import Place
from coema_desktop.i18n import _
from coema_desktop.rules.fields import LARGEST

MOST_BYTES = 20 * 1024 * 1024
DEEPEST = 32


def decode_text(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    if encoding.startswith("utf-8"):
        data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def parse(data: bytes, place: Place) -> Any:
    text = decode_text(data).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise place.error(_("the file is empty"))
    try:
        value = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        message = _("line {line}, column {column}: not valid JSON ({cause})")
        raise place.error(message.format(line=error.lineno, column=error.colno, cause=error.msg)) from None
    except RecursionError:
        raise _too_deep(place) from None
    except ValueError:
        raise _too_large(place) from None
    _check_limits(value, place)
    return value


def dump(document: Any) -> bytes:
    return (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode("utf-8", "backslashreplace")


def _check_limits(value: Any, place: Place) -> None:
    if isinstance(value, dict | list):
        if len(place.path) >= DEEPEST:
            raise _too_deep(Place(place.file))
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            _check_limits(item, place / step)
    elif isinstance(value, int | float) and not abs(value) <= LARGEST:
        raise _too_large(place)


def _too_deep(place: Place) -> Exception:
    return place.error(_("nesting goes deeper than the limit of {most}").format(most=DEEPEST))


def _too_large(place: Place) -> Exception:
    return place.error(_("a number is beyond the limit of ±1,000,000"))

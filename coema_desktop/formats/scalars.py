"""Kind reading of single values: numbers in quotes, decimal commas, ids in any case."""

import json
import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from coema_desktop.formats.limits import too_large
from coema_desktop.formats.place import Place
from coema_desktop.formats.suggestions import suggest
from coema_desktop.i18n import _
from coema_desktop.rules.fields import LARGEST, Between
from coema_desktop.words.numbers import number, parse_number

_CONTROL = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufeff]")
_GROUPED = re.compile(
    r"[-+−]?[1-9]\d{0,2}(?P<mark>[.,'’\s])\d{3}(?:(?P=mark)\d{3})*(?:(?!(?P=mark))[.,]\d+)?"
)
_TWO_READINGS = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")
_LETTER = re.compile("[a-df-zA-DF-Z]")  # but for the e of an exponent
_LINE_END = re.compile("\r\n|[\r\u2028\u2029]")
_TRUTHS = dict.fromkeys(("true", "yes", "sì", "si", "vero", "1"), True) | dict.fromkeys(
    ("false", "no", "falso", "0"), False
)
ANY_NUMBER = Between(-LARGEST)


@lru_cache(1024)
def fold(id: str) -> str:
    """The form in which keys and ids are compared."""
    words = " ".join(_INVISIBLE.sub("", id).casefold().split())
    return re.sub(r"[ -]+", "_", re.sub(r" ?([:+]) ?", r"\1", words))


def clean_text(text: str, paragraphs: bool = False) -> str:
    """Drops the control characters that come with pasted text."""
    if (text.replace("\n", "") if paragraphs else text).isprintable():  # nearly all text: nothing to drop
        text = unicodedata.normalize("NFC", text)
        return text if paragraphs else text.strip()
    text = unicodedata.normalize("NFC", _CONTROL.sub("", _LINE_END.sub("\n", text)))
    return text if paragraphs else " ".join(filter(None, map(str.strip, re.split(r"[\n\t]", text))))


def expected(what: str, value: Any, place: Place) -> Exception:
    shown = json.dumps(value, ensure_ascii=False)
    shown = clean_text(shown if len(shown) <= 40 else f"{shown[:40]}…")
    return place.error(_("expected {what}, found {value}").format(what=what, value=shown))


def read_text(value: Any, place: Place, paragraphs: bool = False) -> str:
    if type(value) is not str and (isinstance(value, bool) or not isinstance(value, str | int | float)):
        raise expected(_("text"), value, place)
    return clean_text(str(value), paragraphs)


def read_number(value: Any, place: Place, limits: Between = ANY_NUMBER) -> int | float:
    try:
        parsed = _number_in(value) if isinstance(value, str) else value
    except ValueError:
        parsed = None
    if isinstance(parsed, bool) or not isinstance(parsed, int | float):
        raise expected(_("a number"), value, place)
    if abs(parsed) > LARGEST:
        raise too_large(place)
    if not limits.low <= parsed <= limits.high:
        span = _("a number from {low} to {high}").format(low=number(limits.low), high=number(limits.high))
        raise expected(span, value, place)
    return int(parsed) if parsed == int(parsed) else float(parsed)


def _number_in(text: str) -> float:
    text = _INVISIBLE.sub("", text).strip().replace("–", "-")
    if (grouped := _GROUPED.fullmatch(text)) and not _TWO_READINGS.fullmatch(text):
        text = text.replace(grouped["mark"], "")
    return parse_number(text)


def is_words(value: Any) -> bool:
    """Whether it is text that cannot be taken for a number."""
    return isinstance(value, str) and bool(_LETTER.search(value))


def doubt_about(value: Any) -> str:
    """A warning if the number may have meant thousands."""
    text = value.strip() if isinstance(value, str) else getattr(value, "text", "")
    if not _TWO_READINGS.fullmatch(text):
        return ""
    message = _("“{value}” is read as {read}; for thousands, write {other}")
    return message.format(value=text, read=number(parse_number(text)), other=re.sub("[.,]", "", text))


def read_whole(value: Any, place: Place, limits: Between = ANY_NUMBER) -> int:
    parsed = read_number(value, place, limits)
    if not isinstance(parsed, int):
        raise expected(_("a whole number"), value, place)
    return parsed


def read_truth(value: Any, place: Place) -> bool:
    truth = _TRUTHS.get(fold(str(value))) if isinstance(value, str | int) else None
    if truth is None:
        raise expected(_("true or false"), value, place)
    return truth


def read_id(value: Any, place: Place, ids: Mapping[str, str]) -> str:
    """`ids` maps each folded id to its proper spelling."""
    text = read_text(value, place)
    if (id := ids.get(fold(text))) is None:
        message = _("“{value}” is not known here").format(value=text[:60])
        raise place.error(suggest(message, text, ids.values()))
    return id

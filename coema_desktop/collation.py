"""How names are compared: in a search, and in a sorted list."""

import re
import unicodedata
from functools import lru_cache

# Unicode gives these no base letter, and some keyboards curl the apostrophe.
_PLAIN = str.maketrans(dict(zip("łøđðħŧı’", "loddhti'", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"})
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")
_DIGITS = re.compile(r"[0-9]+")
_WORD = re.compile(r"[^\W_]+")


def searchable(text: str) -> str:
    """Without case or accents."""
    return text.lower() if text.isascii() else _NOT_ASCII.sub(lambda run: _plain(run[0]), text).lower()


@lru_cache(1024)
def _plain(letters: str) -> str:
    parts = unicodedata.normalize("NFKD", letters.casefold())
    return "".join(part for part in parts if not unicodedata.combining(part)).translate(_PLAIN)


def words_in(text: str) -> list[str]:
    return _WORD.findall(searchable(text))


@lru_cache(20_000)
def sort_key(name: str) -> str:
    """Łukasz goes under L, and Orco 2 before Orco 10."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), searchable(name))

"""What somebody probably meant, even if they wrote a thing's Italian name for its id."""

import difflib
from collections.abc import Iterable
from functools import cache

from coema_desktop import i18n
from coema_desktop.games import GAMES
from coema_desktop.i18n import _
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.words.game import words_of
from coema_desktop.words.speaker import Speaker, did_you_mean

_MOST_COMPARED = 2000


@cache
def _spoken() -> dict[str, list[str]]:
    """Each built-in id's names, in every language."""
    found: dict[str, list[str]] = {}
    for language in i18n.LANGUAGES:
        with i18n.speaking(language):
            for game in GAMES:
                for id, name in words_of(game).spellings():
                    found.setdefault(id, []).append(name.casefold())
    return found


def suggest(message: str, given: str, known: Iterable[str]) -> str:
    given, ids = given.casefold()[:100], list(known)[:_MOST_COMPARED]
    spellings = {name: id for id in ids for name in _spoken().get(id, ())} | {id.casefold(): id for id in ids}
    family = [id for name, id in spellings.items() if name.startswith((f"{given}:", f"{given} ("))]
    if family:
        choices = ", ".join(f"“{id}”" for id in dict.fromkeys(family))
        return _("{message}. Name the weapon too: {choices}").format(message=message, choices=choices)
    word = next((name for name in spellings if given in name.split()), None)  # “legno”, of “scudo di legno”
    close = difflib.get_close_matches(given, spellings, n=1, cutoff=0.8) or ([word] if word else [])
    for match in close or difflib.get_close_matches(given, spellings, n=1, cutoff=0):
        return did_you_mean(message, spellings[match])
    return message


def suggest_key(message: str, given: str, keys: Iterable[str]) -> str:
    """Only if it is near: an unknown key is often just the user's own."""
    close = difflib.get_close_matches(given.casefold()[:100], list(keys), n=1, cutoff=0.75)
    return did_you_mean(message, close[0]) if close else message


def refusal_in_file(speaker: Speaker, refusal: Forbidden) -> str:
    details = dict(refusal.details)
    nearest = details.pop("nearest", None)
    text = speaker.fill(refusal.reason, details)
    return suggest(text, *nearest) if isinstance(nearest, tuple) else text

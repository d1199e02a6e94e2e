"""Which skill, weapon or spell a typed name means."""

from collections.abc import Callable, Collection

from coema_desktop.collation import words_in
from coema_desktop.i18n import LANGUAGES, language, speaking
from coema_desktop.words.coema.names import short_skill_name, skill_name

Namer = Callable[[str], str]


def id_named(typed: str, ids: Collection[str], *namers: Namer) -> str | None:
    """By its whole name, in the present language first. Case, accents and punctuation do not count."""
    if not (words := words_in(typed)):
        return None
    for code in dict.fromkeys((language(), *LANGUAGES)):
        with speaking(code):
            for id in ids:
                if any(words == words_in(name_of(id)) for name_of in namers):
                    return id
    return next((id for id in ids if words == words_in(id)), None)


def id_begun(typed: str, ids: Collection[str], *namers: Namer) -> str | None:
    """By its whole name, or by a beginning that no other name has."""
    start = " ".join(words_in(typed))
    begun = [id for id in ids if any(" ".join(words_in(name_of(id))).startswith(start) for name_of in namers)]
    return id_named(typed, ids, *namers) or (begun[0] if start and len(begun) == 1 else None)


def skill_named(typed: str, skills: Collection[str]) -> str | None:
    """“Sword” and “Spada” both mean `blades:sword`."""
    return id_named(typed, skills, skill_name, short_skill_name)

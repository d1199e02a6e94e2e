"""A scene's notes: Markdown, in which links, checks and dice are marked.

Raw HTML stays text, and pictures and addresses become their words, so notes can never load anything.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from coema_desktop.i18n import LANGUAGES, speaking
from coema_desktop.rules.dice_expression import parse
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.words.game import words_of

LONGEST_NAME = 80
MOST_CELLS = 2000  # beyond these, laying tables out takes seconds, and they are shown as typed
_DICE = r"\d{0,3}d(?:\d{1,4}|%)(?: ?[+−-] ?(?:\d{0,3}d\d{1,4}|\d{1,4})(?!\w)){0,9}"
_AT = re.compile(r"(?<!\w)@")
_SECRET = re.compile(r"\b(in secret|secretly|in segreto|segretamente)\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.;!?]|$")


class Mark(NamedTuple):
    """Something to click."""

    kind: Literal["link", "dice", "check"]
    text: str
    subject: str = ""  # of a check: the id of a skill or a characteristic
    difficulty: int | None = None
    against: str = ""  # the opponent's subject, in place of a difficulty
    secret: bool = False
    sentence: str = ""  # from the check on, where the opponent may be named


@cache
def markdown(tables: bool = True) -> MarkdownIt:
    rules = ["table", "strikethrough"] if tables else ["strikethrough"]
    return MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(rules)


def _most_cells(notes: str) -> int:
    """As many as its tables could have, since a short row is filled up with empty ones."""
    passages = (passage.splitlines() for passage in notes.split("\n\n") if "|" in passage)
    return sum(len(lines) * max(line.strip(" |").count("|") + 1 for line in lines) for lines in passages)


def mentioned(text: str, names: Collection[str]) -> list[str]:
    """Those of the names that stand after an @."""
    return list(dict.fromkeys(name for _start, name in _mentions(text, names)))


def _mentions(text: str, names: Collection[str]) -> Iterator[tuple[int, str]]:
    """The longest name wins, so that “@Guard 2” is not “@Guard”."""
    sizes, free = sorted({len(name) for name in names if 0 < len(name) <= LONGEST_NAME}, reverse=True), 0
    for at in _AT.finditer(text):
        for size in sizes if at.start() >= free else ():
            end = at.end() + size
            if text[at.end() : end] in names and not text[end : end + 1].isalnum():
                yield at.start(), text[at.end() : end]
                free = end
                break


def tokens_of(notes: str, game: str, names: Collection[str] = ()) -> list[Token]:
    """Markdown's tokens. Each `Mark` is the `meta["mark"]` of an inline token of the type `mark`."""
    # A name may hold Markdown's own signs, which must not be read as such.
    for start, name in reversed(list(_mentions(notes, names))):
        notes = (
            notes[: start + 1] + re.sub(r"([\\`*_\[\]|~&<])", r"\\\1", name) + notes[start + 1 + len(name) :]
        )
    tokens = markdown(_most_cells(notes) <= MOST_CELLS).parse(notes)
    for token in tokens:
        if token.children:
            token.children = [new for child in token.children for new in _inline(child, game, names)]
    return tokens


def _inline(token: Token, game: str, names: Collection[str]) -> Iterator[Token]:
    if token.type not in ("text", "image", "link_open", "link_close"):
        yield token
        return
    for piece in _pieces(token.content, game, names):
        if isinstance(piece, Mark):
            yield Token("mark", "", 0, content=piece.text, meta={"mark": piece})
        elif piece:
            yield Token("text", "", 0, content=piece)


def _pieces(text: str, game: str, names: Collection[str]) -> Iterator[str | Mark]:
    found = [(start, start + 1 + len(name), Mark("link", name)) for start, name in _mentions(text, names)]
    found += (
        (match.start(), match.end(), mark)
        for match in _rolls(game).finditer(text)
        if (mark := _roll(match, game))
    )
    done = 0
    for start, end, mark in sorted(found, key=lambda each: each[0]):
        if start >= done:
            yield text[done:start]
            yield mark
            done = end
    yield text[done:]


def _roll(match: re.Match[str], game: str) -> Mark | None:
    if match["dice"]:
        try:
            parse(match["dice"])
        except Forbidden:
            return None
        return Mark("dice", match[0])
    subjects, rest = _subjects(game), match.string[match.end() : match.end() + 200]
    sentence = match[0] + _SENTENCE_END.split(rest, maxsplit=1)[0]
    return Mark(
        "check",
        match[0].replace("@", ""),
        subjects.get(match["subject"].lower(), ""),
        int(match["difficulty"]) if match["difficulty"] else None,
        subjects.get((match["against"] or "").lower(), ""),
        bool(_SECRET.search(sentence)),
        sentence,
    )


@cache
def _subjects(game: str) -> Mapping[str, str]:
    """Ids by their names in every language, since notes may come from anybody."""
    found: dict[str, str] = {}
    for language in LANGUAGES:
        with speaking(language):
            found |= {name.lower(): id for id, name in words_of(game).check_subjects()}
    return found


@cache
def _rolls(game: str) -> re.Pattern[str]:
    # “for 3 rounds” and “des 4” are not checks: a short name counts only in capitals.
    names = sorted(_subjects(game), key=len, reverse=True)
    subject = (
        "|".join(f"(?-i:{name.upper()})" if len(name) <= 3 else re.escape(name) for name in names) or "(?!)"
    )
    difficulty = (
        r":? \(?(?:(?:against|contro|vs\.?|difficulty|difficoltà) )?"
        rf"(?P<difficulty>[1-9]\d{{0,{words_of(game).difficulty_digits - 1}}})(?![.,]\d)"
    )
    opposed = rf" (?:against|contro|vs\.?) (?:[^\s.;,]{{1,40}} ){{0,4}}?(?:\w+['’])?(?P<against>{subject})"
    return re.compile(
        rf"(?<!\w)(?:(?P<dice>{_DICE})|(?P<subject>{subject})(?:{difficulty}|{opposed}))(?!\w)", re.IGNORECASE
    )

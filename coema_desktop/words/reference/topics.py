"""What a reference is made of. All text is plain, and already translated."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from coema_desktop.i18n import _

Mark = Literal["ruling", "ours"]


@dataclass(frozen=True)
class Table:
    heads: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Formula:
    text: str


@dataclass(frozen=True)
class Note:
    """A decision where the book is silent, vague or at odds with itself; or data that it lacks."""

    mark: Mark
    text: str


@dataclass(frozen=True)
class Link:
    """A heading that leads to a topic."""

    text: str
    topic: str


Block = str | Table | Formula | Note | Link


def ruling(text: str) -> Note:
    return Note("ruling", text)


def ours(text: str) -> Note:
    return Note("ours", text)


def mark_name(mark: Mark) -> str:
    return _("Ruling") if mark == "ruling" else _("Our addition")


class Topic:
    def __init__(self, id: str, title: str, *blocks: Block, digest: Mark | None = None) -> None:
        self.id = id  # unique among all books
        self.title = title
        self.blocks = blocks
        self.digest = digest  # it only repeats the notes of other topics

    def notes(self, mark: Mark) -> list[Note]:
        return [block for block in self.blocks if isinstance(block, Note) and block.mark == mark]

    def texts(self) -> Iterator[str]:
        yield self.title
        for block in self.blocks:
            if isinstance(block, Table):
                yield from (cell for row in (block.heads, *block.rows) for cell in row)
            else:
                yield block if isinstance(block, str) else block.text


@dataclass(frozen=True)
class Chapter:
    title: str
    topics: Sequence[Topic]


@dataclass(frozen=True)
class Book:
    title: str
    chapters: Sequence[Chapter]

    @property
    def topics(self) -> list[Topic]:
        return [topic for chapter in self.chapters for topic in chapter.topics]


def compile_book(system: str, title: str, *chapters: Chapter) -> Book:
    """Adds a last chapter that gathers the notes of the others."""
    digests = []
    for mark, name, preface in _digests():
        blocks: list[Block] = []
        for topic in Book(title, chapters).topics:
            if notes := topic.notes(mark):
                blocks += [Link(topic.title, topic.id), *notes]
        if blocks:
            digests.append(Topic(f"{system}.{mark}", name, preface, *blocks, digest=mark))
    return Book(title, [*chapters, Chapter(_("Beyond the book"), digests)] if digests else chapters)


def _digests() -> list[tuple[Mark, str, str]]:
    return [
        (
            "ruling",
            _("All the rulings"),
            _(
                "Where the book says nothing, is unclear or disagrees with itself, the "
                "application plays as follows. The master always has the last word."
            ),
        ),
        (
            "ours",
            _("All our additions"),
            _(
                "The book lacks these data, so we supplied them. In CoeMa, races, professions, skills, "
                "weapons and spells can be changed in the house rules."
            ),
        ),
    ]

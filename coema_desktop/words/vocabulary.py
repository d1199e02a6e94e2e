"""The words that one rule set, or one part of it, brings to the log."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from coema_desktop.rules.sheet import Sheet

Tone = Literal["neutral", "harm", "good", "magic", "luck"]


class Line(NamedTuple):
    """Templates for an event, over its details and `{who}`."""

    text: str
    badge: str = ""
    tone: Tone = "neutral"
    # What players read when it befalls an enemy, so it holds no number. With none, it is the master's alone.
    public: str = ""
    reckoning: bool = False  # it only works out the damage, so a blow that ends on it did no harm
    cases: tuple[str, Mapping[object, str]] = ("", {})  # other texts, by the value of one detail


def told(text: str, badge: str = "", tone: Tone = "neutral") -> Line:
    """An event that players read just as the master does."""
    return Line(text, badge, tone, text)


class Namer(Protocol):
    def __call__(self, id: str, sheet: Sheet | None, /) -> str:
        """`sheet` belongs to whom it concerns, since a wolf's parts are not named like a man's."""


@dataclass(frozen=True)
class Vocabulary:
    events: Mapping[str, Line] = field(default_factory=dict)  # by code
    purposes: Mapping[str, str] = field(default_factory=dict)  # what a die is rolled for
    sources: Mapping[str, str] = field(default_factory=dict)  # terms that are one word, such as `cover`
    namers: Mapping[str, Namer] = field(default_factory=dict)  # by a detail's key, or a source's kind
    tactics: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # what a forecast assumes, by style
    defences: Mapping[str, str] = field(default_factory=dict)  # by purpose: the verdict when that roll wins

    def __or__(self, other: "Vocabulary") -> "Vocabulary":
        return Vocabulary(
            {**self.events, **other.events},
            {**self.purposes, **other.purposes},
            {**self.sources, **other.sources},
            {**self.namers, **other.namers},
            {**self.tactics, **other.tactics},
            {**self.defences, **other.defences},
        )

"""What a field may hold. Rule objects declare it with `Annotated`; the file reader enforces it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, get_type_hints

LARGEST = 1_000_000


@dataclass(frozen=True)
class Between:
    low: float
    high: float = LARGEST


class Known:
    """Text that is one of these ids in any letter case, or else a name of the user's own."""

    def __init__(self, ids: Collection[str]) -> None:
        self.ids = ids


class Keys:
    """A table with these keys. Any other is warned of and kept, like an unknown key of the sheet itself."""

    def __init__(self, ids: Collection[str]) -> None:
        self.ids = ids


class Paragraphs:
    """Text that keeps its line breaks. Any other text is a single line."""


class _LeftOpen(int):
    """Reads as 0, as it did for programs written before the field, but is told apart from a given 0."""


LEFT_OPEN = _LeftOpen()  # the default of a number that the field may supply


def is_left_open(value: object) -> bool:
    return isinstance(value, _LeftOpen)


Count = Annotated[int, Between(0)]
Positive = Annotated[int, Between(1)]
Amount = Annotated[float, Between(0)]
Prose = Annotated[str, Paragraphs()]


def span_of(owner: object, key: str, most: int) -> tuple[int, int]:
    """The least and the most for a number that is declared with `Between`."""
    (between,) = get_type_hints(type(owner), include_extras=True)[key].__metadata__
    return between.low, min(between.high, most)

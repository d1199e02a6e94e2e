"""What is left of a list whose entries may repeat, and cannot be hashed."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def beyond(items: Iterable[T], others: Iterable[T], key: Callable[[T], str]) -> tuple[T, ...]:
    """Each of the others takes away the first item with its key."""
    owed, kept = Counter(map(key, others)), []
    for item in items:
        if owed and owed[told := key(item)]:
            owed[told] -= 1
        else:
            kept.append(item)
    return tuple(kept)

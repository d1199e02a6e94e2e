"""A number that carries its reasons."""

from fractions import Fraction
from typing import NamedTuple


class Term(NamedTuple):
    """One addend. `source` is a kind, then perhaps an id or a name: `modifier`, `skill:blades:sword`."""

    source: str
    amount: int


class Factor(NamedTuple):
    source: str
    ratio: Fraction


class Breakdown(NamedTuple):
    """`total` is the sum of the terms times the factors, rounded down once."""

    total: int
    terms: tuple[Term, ...] = ()
    factors: tuple[Factor, ...] = ()


def add_up(*terms: Term) -> Breakdown:
    """The first term is the subject of the sum, so it stays even when it is 0."""
    kept, total = list(terms[:1]), terms[0].amount if terms else 0
    for term in terms[1:]:
        if term.amount:
            kept.append(term)
            total += term.amount
    return Breakdown(total, tuple(kept))


def scale(value: Breakdown, factors: tuple[Factor, ...]) -> Breakdown:
    """Applies the factors, never going below 0."""
    numerator, denominator = max(0, value.total), 1
    for factor in factors:
        numerator *= factor.ratio.numerator
        denominator *= factor.ratio.denominator
    return Breakdown(numerator // denominator, value.terms, factors)

"""Names the terms, events and refusals of a rule set."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any

from coema_desktop.errors import UserError
from coema_desktop.games import DEFAULT_GAME
from coema_desktop.i18n import _
from coema_desktop.rules.breakdown import Breakdown, Term
from coema_desktop.rules.dice import split_purpose
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words import common
from coema_desktop.words.game import words_of
from coema_desktop.words.numbers import number, ratio, spaced_sign
from coema_desktop.words.vocabulary import Vocabulary


@cache
def vocabulary_of(system: str) -> Vocabulary:
    return common.VOCABULARY | words_of(system).vocabulary


class Speaker:
    """With a fight, it calls combatants by their names, and speaks that fight's rule set."""

    def __init__(self, fight: AnyFight | None = None, system: str = DEFAULT_GAME) -> None:
        self._fight = fight
        self.vocabulary = vocabulary_of(fight.system.id if fight else system)

    def name(self, id: str) -> str:
        return self._fight.name_of(id) if self._fight else id

    def purpose(self, purpose: str) -> str:
        """One such as `item_save:weapon:sword` is named like a term's source."""
        purposes, (purpose, victim) = self.vocabulary.purposes, split_purpose(purpose)
        text = _(purposes[purpose]) if purpose in purposes else self.source(purpose)
        return _("{purpose} of {name}").format(purpose=text, name=self.name(victim)) if victim else text

    def source(self, source: str, who: str = "") -> str:
        kind, colon, id = source.partition(":")
        if colon and (namer := self.vocabulary.namers.get(kind)):
            return namer(id, self._sheet(who))
        return _(self.vocabulary.sources.get(source, source))

    def term(self, term: Term) -> str:
        """As it follows something in a sum: “− Aim 3”."""
        return spaced_sign(term.amount).replace(" ", f" {self.source(term.source)} ", 1)

    def terms(self, terms: Iterable[Term]) -> str:
        return " ".join(map(self.term, terms)).removeprefix("+ ")

    def breakdown(self, value: Breakdown) -> str:
        """“(Bought 9 + Profession 1) × ½ hurt arm = 5”."""
        text = self.terms(value.terms)
        if value.factors and len(value.terms) > 1:
            text = f"({text})"
        text += "".join(f" × {ratio(f.ratio)} {self.source(f.source)}" for f in value.factors)
        return f"{text} = {number(value.total)}" if value.factors or len(value.terms) > 1 else text

    def fill(self, template: str, details: Mapping[str, Any], who: str = "") -> str:
        """Translates a template, naming each detail by its key. One that is missing shows as “?”."""
        named = _Details(who=self.name(who))
        for key, value in details.items():
            if key in ("who", "other"):
                named[key] = self.name(str(value))
            elif namer := self.vocabulary.namers.get(key):
                named[key] = namer(str(value), self._sheet(who))
            else:
                named[key] = number(value) if isinstance(value, int | float) else value
        return _(template).format_map(named)

    def refusal(self, refusal: Forbidden | None) -> str:
        if refusal is None:
            return ""
        details: dict[str, Any] = dict(refusal.details)
        nearest = details.pop("nearest", None)
        text = self.fill(refusal.reason, details)
        return with_suggestion(text, *nearest) if nearest else text

    def _sheet(self, id: str) -> Sheet | None:
        combatant = self._fight.combatants.get(id) if self._fight else None
        return combatant.sheet if combatant else None


@contextmanager
def refusing(fight: AnyFight | None = None) -> Iterator[None]:
    """Puts the rules' refusals into words."""
    try:
        yield
    except Forbidden as refusal:
        raise UserError(Speaker(fight).refusal(refusal)) from None


class _Details(dict[str, Any]):
    def __missing__(self, key: str) -> str:
        return "?"


def with_suggestion(message: str, given: str, known: Iterable[str]) -> str:
    folded = {name.casefold(): name for name in known}
    for match in difflib.get_close_matches(given.casefold()[:100], folded, n=1, cutoff=0):
        return did_you_mean(message, folded[match])
    return message


def did_you_mean(message: str, name: str) -> str:
    return _("{message}. Did you mean “{name}”?").format(message=message, name=name)

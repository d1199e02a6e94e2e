"""A critical's effects, from the text of a cell or from Foundry's metadata."""

import re
from collections import Counter
from typing import Any

from coema_desktop.formats.place import NOWHERE
from coema_desktop.formats.rolemaster.grids import bare
from coema_desktop.formats.scalars import clean_text, read_whole
from coema_desktop.rules.rolemaster.tables import Critical, Effects

_ROUNDS = r"(?:rounds?|rnds?|rds?|turn[oi])"
_COUNT = rf"(?:(?P<n>\d{{1,3}})\s*(?:{_ROUNDS}\s*(?:of\s+|di\s+)?)?)?"
_AFTER = rf"(?:\s*(?:for\s+|per\s+)?(?P<m>\d{{1,3}})\s*{_ROUNDS})?"
_STUNNED = r"(?:stun(?:ned)?|stordit[oa]|stordimento|[∑Σ])"
_NO_PARRY = (
    r"(?:no[ _-]?parry|cannot parry|(?:senza|niente|no|nessuna) parata|non (?:può parare|para)|(?-i:[∏Π]))"
)
_MUST_PARRY = r"(?:must[ _-]?parry|deve parare|(?-i:π))"
_EACH_ROUND = rf"(?:\s*(?:/|per |an? |al )\s*{_ROUNDS})"
_BLEEDING = r"(?:bleed(?:ing|s)?|sanguina(?:mento)?|emorragia|∫)"
_HITS = r"(?:hits?|hp|h|pf|danni)"
_FORMS = {
    "helpless": rf"{_COUNT}{_STUNNED}\s*(?:and |e |&\s*)?{_NO_PARRY}{_AFTER}",
    "must_parry": rf"{_COUNT}\(?{_MUST_PARRY}\s*(?:(?:at |a )?\(?-\s?(?P<amount>\d{{1,3}}))?\)?{_AFTER}",
    "no_parry": rf"{_COUNT}{_NO_PARRY}{_AFTER}",
    "stunned": rf"{_COUNT}{_STUNNED}{_AFTER}",
    "bleeding": rf"(?:\+?(?P<n>\d{{1,3}})\s*)?{_BLEEDING}{_EACH_ROUND}?"
    rf"|(?:bleed(?:ing|s)?\s+|\+)?(?P<m>\d{{1,3}})\s*{_HITS}{_EACH_ROUND}",
    "hits": rf"\+\s?(?P<n>\d{{1,3}})?\s*{_HITS}",
    "penalty": rf"{_COUNT}\(\s*-\s?(?P<amount>\d{{1,3}})\s*\){_AFTER}",
    "lasting": r"-(?P<amount>\d{1,3})(?: until healed| fino alla guarigione)",
    "bonus": rf"{_COUNT}\(\s*\+\s?(?P<amount>\d{{1,3}})\s*\){_AFTER}",
}
_ENDINGS = {kind: re.compile(rf"(?<![\w+])(?:{form})$", re.IGNORECASE) for kind, form in _FORMS.items()}
# These count only as a clause of their own, in a cell that sets no condition.
_FATES = {
    "dies_in": rf"(?:dies|dead|muore|morto) (?:in|after|tra|fra|dopo) (\d{{1,3}})\s*{_ROUNDS}",
    "dead": r"(?:dead|dies(?: instantly| at once)?|mort[oa]|muore(?: subito| all.istante| sul colpo)?)",
    "down": r"(?:down|knocked (?:down|out)|unconscious|abbattut[oa]|svenut[oa]|sviene)",
}
_CONDITION = re.compile(r"\b(?:if|unless|with|without|otherwise|se|con|senza|altrimenti)\b", re.IGNORECASE)
_CLAUSE = re.compile(r"([,;:.!|\n]|\s-\s)")
_DOUBTFUL = re.compile(
    rf"\d\s*(?:{_STUNNED}|{_NO_PARRY}|{_MUST_PARRY}|bleed|{_HITS}\b)|[-+]\d", re.IGNORECASE
)
_LONGEST_EFFECT = 60
_METADATA = {"HP": "hits", "HPR": "bleeding", "STUN": "stunned", "NP": "no_parry"}
_PARTS = ("ROUNDS", "VALUE")
_VALUED = {
    "P": ("parry_penalty", "must_parry"),
    "PE": ("penalty", "penalty_rounds"),
    "BONUS": ("bonus", "bonus_rounds"),
}


def read_effects(cell: str) -> tuple[Critical, bool]:
    """Effects are taken from the end of each clause. Also says whether what is left may hold more."""
    effects, prose = Counter[str](), ""
    pieces = _CLAUSE.split(re.sub("[−–—]", "-", cell))
    for clause, mark in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        rest = _take_effects(clause.rstrip(), effects)
        prose += rest + (mark if rest == clause.rstrip() else " ") if rest.strip() else " "
    text = " ".join(clean_text(prose).split()).strip(" ,;|-")
    fates = _fates(_CLAUSE.split(prose)[::2])
    conditional = bool(_CONDITION.search(text))
    values: dict[str, Any] = dict(effects) | ({} if conditional else fates)
    return Critical(text=text, **values), bool(_DOUBTFUL.search(text) or (fates and conditional))


def _fates(clauses: list[str]) -> dict[str, Any]:
    matches = (
        (fate, re.fullmatch(form, c.strip(), re.IGNORECASE)) for c in clauses for fate, form in _FATES.items()
    )
    return {fate: int(found[1]) if fate == "dies_in" else True for fate, found in matches if found}


def _take_effects(clause: str, effects: Counter[str]) -> str:
    while clause:
        start = max(0, len(clause) - _LONGEST_EFFECT)
        matches = ((found, kind) for kind, form in _ENDINGS.items() if (found := form.search(clause, start)))
        found, kind = min(matches, key=lambda match: match[0].start(), default=(None, ""))
        # “The foe is stunned” is prose, which the numbers after it spell out.
        if not found or (
            found[0].isascii() and not re.search(r"\d", found[0]) and clause[: found.start()].strip()
        ):
            break
        _add(kind, {name: int(value) for name, value in found.groupdict().items() if value}, effects)
        clause = clause[: found.start()].rstrip()
    return clause


def _add(kind: str, numbers: dict[str, int], effects: Counter[str]) -> None:
    count, amount = numbers.get("n", numbers.get("m")), numbers.get("amount", 0)
    if kind in ("penalty", "lasting", "bonus"):
        kind = "bonus" if kind == "bonus" else "penalty"
        effects[kind] += amount
        effects[f"{kind}_rounds"] = count or 0
        return
    for each in ("stunned", "no_parry") if kind == "helpless" else (kind,):
        effects[each] += 1 if count is None else count
    effects["parry_penalty"] += amount


def from_metadata(text: str, metadata: dict[str, Any]) -> tuple[Critical, list[str]]:
    """Also gives the keys that it does not know. A value is a number, or has ROUNDS, VALUE or more."""
    effects: dict[str, Any] = {}
    unknown = []
    entries = list(metadata.items())
    for key, value in entries:  # it grows by those that are nested
        name = key.strip().upper()
        if value is None or name == "DESC":
            continue
        if name not in (*_METADATA, *_VALUED, "DEAD"):
            unknown.append(key)
            continue
        given = value if isinstance(value, dict) else {"ROUNDS" if name in ("P", "DEAD") else "VALUE": value}
        entries += [(k, v) for k, v in given.items() if k.strip().upper() not in _PARTS]
        parts = {k.strip().upper(): _number(v) for k, v in given.items() if k.strip().upper() in _PARTS}
        rounds, amount = abs(parts.get("ROUNDS", 0)), parts.get("VALUE", 0)
        if name == "DEAD":
            later = rounds and not isinstance(value, bool)
            effects |= {"dies_in": rounds} if later else {"dead": value is not False}
        elif name in _METADATA:
            effects[_METADATA[name]] = rounds or abs(amount) or int(not parts)
        else:
            rounds = rounds if "ROUNDS" in parts else int(name == "P")
            effects |= zip(_VALUED[name], (amount if name == "BONUS" else abs(amount), rounds), strict=True)
    return Critical(text=clean_text(text), **effects), unknown


def from_alternatives(text: str, entries: list[dict[str, Any]]) -> tuple[Critical, list[str]]:
    """Entries with no description, each of which has other effects, are one result written in pieces."""
    keys = [key.strip().upper() for entry in entries for key in entry]
    if len(entries) < 2 or ("DESC" not in keys and len(set(keys)) == len(keys)):
        return from_metadata(text, {key: value for entry in entries for key, value in entry.items()})
    alternatives, unknown = [], []
    for entry in entries:
        said = (value for key, value in entry.items() if key.strip().upper() == "DESC")
        critical, left_out = from_metadata(bare(next(said, "")), entry)
        alternatives.append(Effects(**{key: getattr(critical, key) for key in vars(Effects())}))
        unknown += left_out
    return Critical(text=clean_text(text), alternatives=tuple(alternatives)), unknown


def _number(value: Any) -> int:
    if isinstance(value, bool) or value in (None, ""):
        return int(bool(value))
    return read_whole(bare(value), NOWHERE)

"""A critical's effects, from the text of a cell or from Foundry's metadata."""

import re
from collections import Counter
from typing import Any

from coema_desktop.formats.place import NOWHERE
from coema_desktop.formats.scalars import clean_text, read_whole
from coema_desktop.rules.rolemaster.tables import Critical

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
_CLAUSE = re.compile(r"([,;:.!|\n]|\s-\s)")
_DOUBTFUL = re.compile(
    rf"\d\s*(?:{_STUNNED}|{_NO_PARRY}|{_MUST_PARRY}|bleed|{_HITS}\b)|[-+]\d", re.IGNORECASE
)
_LONGEST_EFFECT = 60
_METADATA = {"HP": "hits", "HPR": "bleeding", "STUN": "stunned", "NP": "no_parry"}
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
        prose += rest + (mark if rest == clause.rstrip() else " ") if rest.strip() else ""
    values: dict[str, Any] = dict(effects)
    text = clean_text(prose).strip(" ,;|-")
    return Critical(text=text, **values), bool(_DOUBTFUL.search(text))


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
    """Also gives the keys that it does not know. A value is a number, or has ROUNDS and VALUE."""
    effects: dict[str, Any] = {}
    unknown = []
    for key, value in metadata.items():
        name = key.strip().upper()
        if value is None or name == "DESC":
            continue
        if name not in _METADATA and name not in _VALUED:
            unknown.append(key)
            continue
        given = value if isinstance(value, dict) else {"ROUNDS" if name == "P" else "VALUE": value}
        parts = {
            k.strip().upper(): _size(v) for k, v in given.items() if k.strip().upper() in ("ROUNDS", "VALUE")
        }
        if name in _METADATA:
            effects[_METADATA[name]] = parts.get("ROUNDS") or parts.get("VALUE", int(not parts))
        else:
            amount, rounds = _VALUED[name]
            effects |= {amount: parts.get("VALUE", 0), rounds: parts.get("ROUNDS", int(name == "P"))}
    return Critical(text=clean_text(text), **effects), unknown


def _size(value: Any) -> int:
    return (
        int(bool(value))
        if isinstance(value, bool) or value in (None, "")
        else abs(read_whole(value, NOWHERE))
    )

"""The slips of hand-written JSON that can mean only one thing."""

import re

LONGEST = 1_000_000  # characters: nobody writes more by hand, and mending is slow

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT = r"//[^\n]*+|/\*.*?(?:\*/|\Z)"
_TOKENS = re.compile(
    rf"""(?P<kept>{_STRING})
    |(?P<blank>{_COMMENT}|```\w*+|[^\S\n \t]|[\u200b\ufeff])
    |(?P<quoted>[“”„][^"“”\n]*+[“”"](?=\s*+[:,\]}}/]))
    |(?P<word>\b(?:True|False|None|TRUE|FALSE|NULL)\b)""",
    re.VERBOSE | re.DOTALL,
)
# Inside an object a comma is followed by a key, so one between digits is a decimal comma.
_COMMAS = re.compile(rf"{_STRING}|(?P<last>,(?=\s*+[\]}}]))|(?P<decimal>:\s*+-?\d++,\d)", re.DOTALL)


def mended(text: str) -> str:
    """Comments, a chat's fences, curly quotes, odd spaces, last commas.

    Nothing moves, so an error keeps its line and column.
    """
    return _COMMAS.sub(_mend_comma, _TOKENS.sub(_mend_token, text)) if len(text) <= LONGEST else text


def _mend_token(match: re.Match[str]) -> str:
    text = match[0]
    if match.lastgroup == "blank":
        return re.sub(r"[^\n]", " ", text)
    if match.lastgroup == "quoted":
        return f'"{text[1:-1]}"'
    return text.lower().replace("none", "null") if match.lastgroup == "word" else text


def _mend_comma(match: re.Match[str]) -> str:
    return {"last": " ", "decimal": match[0].replace(",", ".")}.get(match.lastgroup or "", match[0])

"""A character's history. It is printed for the player, so luck never goes into it."""

from dataclasses import replace

from coema_desktop.rules.coema.character import Character, Deed


def noted(sheet: Character, code: str, date: str, /, **details: int | str) -> Character:
    return replace(sheet, history=(*sheet.history, Deed(code, date, details)))


def quoted(text: str) -> str:
    """A user's words as a detail. Bare, a name such as 007 would be read back as a number."""
    return f"“{text}”"

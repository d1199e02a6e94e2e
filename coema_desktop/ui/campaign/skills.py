"""Which of a sheet's skills the campaign's lists show."""

from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.skills import GROUPS


def listed_skills(sheet: Character) -> list[str]:
    return [name for group in GROUPS for name in sheet.listed_skills(group)]


def key_skills(sheet: Character, most: int) -> list[str]:
    """The best, but resistances last: everybody has them, and they say little about anyone."""
    learned = [name for name in listed_skills(sheet) if sheet.rank(name).total > 0]
    return sorted(learned, key=lambda name: (name.startswith("resist_"), -sheet.rank(name).total))[:most]

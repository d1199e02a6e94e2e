"""Which of a sheet's skills the campaign's lists show."""

from coema_desktop.rules.coema.character import Character


def key_skills(sheet: Character, most: int) -> list[str]:
    """The best, but resistances last: everybody has them, and they say little about anyone."""
    learned = [name for name in sheet.all_listed_skills() if sheet.rank(name).total > 0]
    return sorted(learned, key=lambda name: (name.startswith("resist_"), -sheet.rank(name).total))[:most]

"""The book lists no races and no professions: these are ours, in the user's language."""

from coema_desktop.i18n import pgettext
from coema_desktop.rules.coema.character import Profession
from coema_desktop.rules.coema.creation import Race


def example_races() -> tuple[Race, ...]:
    return (
        Race(pgettext("race", "Human")),
        Race(pgettext("race", "Elf"), {"PRO": 7, "INT": 7}, {"FOR": 8, "COS": 7}),
        Race(pgettext("race", "Dwarf"), {"FOR": 6, "COS": 8, "VOL": 6}, {"PRO": 7}),
        Race(pgettext("race", "Halfling"), {"PRO": 8, "VOL": 6}, {"FOR": 5, "COS": 8}),
        Race(pgettext("race", "Half-orc"), {"FOR": 8, "COS": 7}, {"INT": 6, "VOL": 8}),
    )


def example_professions() -> tuple[Profession, ...]:
    return (
        Profession(pgettext("profession", "Soldier"), ("blades:sword", "missile", "resist_pain")),
        Profession(pgettext("profession", "Knight"), ("blades:sword", "riding", "heraldry")),
        Profession(pgettext("profession", "Barbarian"), ("blades:axe", "climbing", "resist_pain")),
        Profession(pgettext("profession", "Hunter"), ("missile", "tracking", "stealth")),
        Profession(pgettext("profession", "Scout"), ("perception", "hiding", "climbing")),
        Profession(pgettext("profession", "Thief"), ("stealing", "lockpicking", "stealth")),
        Profession(pgettext("profession", "Assassin"), ("blades:dagger", "backstab", "hiding")),
        Profession(pgettext("profession", "Merchant"), ("stealing", "bargaining", "oratory")),
        Profession(pgettext("profession", "Minstrel"), ("oratory", "languages", "heraldry")),
        Profession(pgettext("profession", "Healer"), ("herbalism", "potions", "resist_disease")),
        Profession(pgettext("profession", "Mage"), ("spellcasting", "languages", "potions")),
        Profession(pgettext("profession", "Smith"), ("blunt:warhammer", "lockpicking", "bargaining")),
    )

"""What CoeMa gives to the words."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar

from coema_desktop.i18n import N_, _
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.campaign.by_hand import unexplained_ranks
from coema_desktop.rules.coema.character import Character, Deed
from coema_desktop.rules.coema.skills import SKILLS
from coema_desktop.words.body import material_name, part_name
from coema_desktop.words.coema import campaign, fighting, magic, names
from coema_desktop.words.coema.campaign.history import deed_date, deed_text
from coema_desktop.words.coema.choices import CHOICES
from coema_desktop.words.game import GameWords, Namer
from coema_desktop.words.naming import dotted

if TYPE_CHECKING:
    from coema_desktop.words.filled import Answers, Change
    from coema_desktop.words.reference.topics import Book


class CoemaWords(GameWords):
    name = N_("CoeMa")
    vocabulary = fighting.VOCABULARY | magic.VOCABULARY | campaign.VOCABULARY
    choices = CHOICES
    fields: ClassVar[Mapping[str, str]] = {
        "characteristics": N_("Characteristics"),
        "profile": N_("Profile"),
        "race": N_("Race"),
        "looks": N_("Looks"),
        "temperament": N_("Temperament"),
        "height": N_("Height"),
        "weight": N_("Weight"),
        "player": N_("Player"),
        "beast": N_("Beast"),
        "shape": N_("Shape"),
        "profession": N_("Profession"),
        "gifts": N_("Gifts"),
        "former_professions": N_("Former professions"),
        "skills": N_("Skills"),
        "advances": N_("Advances"),
        "marks": N_("Marks"),
        "reserve": N_("Reserve"),
        "realms": N_("Realms"),
        "spells": N_("Spells"),
        "initiated": N_("Initiated"),
        "marked_spells": N_("Spells that earned a mark"),
        "weapons": N_("Weapons"),
        "armour": N_("Armour"),
        "shield": N_("Shield"),
        "items": N_("Items"),
        "kg": N_("Weight, kg"),
        "spell": N_("Spell"),
        "difficulty": N_("Difficulty"),
        "margin": N_("Margin"),
        "bonuses": N_("Bonus"),
        "will": N_("VOL"),
        "group": N_("Group"),
        "tags": N_("Traits"),
        "strikes": N_("Strikes"),
        "two_handed": N_("Two-handed"),
        "throwable": N_("Throwable"),
        "like": N_("Counts as"),
        "realm": N_("Realm"),
        "effect": N_("Effect"),
        "resisted": N_("Resisted"),
        "text": N_("Description"),
        "gold": N_("Gold"),
        "reputation": N_("Reputation"),
        "history": N_("History"),
        "custom_skills": N_("Home-made skills"),
        "custom_weapons": N_("Home-made weapons"),
        "custom_spells": N_("Home-made spells"),
        "wounds": N_("Wounds"),
        "severed": N_("Severed parts"),
        "drain": N_("Drain"),
        "status": N_("Status"),
        "wakes_in": N_("Seconds until waking"),
        "shield_damage": N_("Damage to the shield"),
    }
    values: ClassVar[Mapping[str, Namer]] = {
        **dict.fromkeys(("skills", "advances", "marks", "gifts", "bonuses"), names.skill_name),
        **dict.fromkeys(("spells", "marked_spells", "spell"), names.spell_name),
        **dict.fromkeys(("wounds", "severed"), part_name),
        "armour": lambda id: material_name(part_name(id)),
        "weapons": names.weapon_name,
        "realms": names.realm_name,
        "shield": names.shield_name,
        "status": names.status_name,
        "shape": names.shape_name,
    }
    things: ClassVar[Mapping[str, Namer]] = {
        "weapon": names.weapon_name,
        "shield": names.shield_name,
        "potion": lambda id: f"{names.item_kind_name('potion')}: {names.spell_name(id)}",
        "scroll": lambda id: f"{names.item_kind_name('scroll')}: {names.spell_name(id)}",
    }

    def spellings(self) -> Iterator[tuple[str, str]]:
        yield from ((id, name(id)) for name in (names.skill_name, names.short_skill_name) for id in SKILLS)
        yield from ((id, part_name(id)) for id in PARTS)
        yield from ((id, names.characteristic_name(id)) for id in CHARACTERISTICS)
        for table in (
            *(names.weapon_name, names.spell_name, names.realm_name, material_name, names.shield_name),
            *(names.strike_name, names.defence_name, names.status_name, names.difficulty_name),
        ):
            yield from ((id, table(id)) for id in table)

    def check_subjects(self) -> Iterator[tuple[str, str]]:
        yield from ((id, names.skill_name(id)) for id in SKILLS)
        yield from ((id, name) for id in CHARACTERISTICS for name in (id, names.characteristic_name(id)))

    def filled_in(self, sheet: Character, answers: "Answers") -> "Iterator[Change]":
        from coema_desktop.words.coema.printing.filled import changes

        return changes(sheet, answers)

    def blank_sheet(self) -> Character:
        from coema_desktop.words.coema.printing.filled import blank

        return blank()

    def entry_text(self, entry: object) -> str:
        return dotted(deed_date(entry), deed_text(entry)) if isinstance(entry, Deed) else ""

    def doubts(self, before: Character, after: Character) -> list[str]:
        message = _("{skill} goes from {old} to {new}, and no advancement roll explains +{count}")
        return [
            message.format(
                skill=names.skill_name(skill),
                old=before.rank(skill).total,
                new=after.rank(skill).total,
                count=count,
            )
            for skill, count in unexplained_ranks(before, after).items()
        ]

    def book(self) -> "Book":
        from coema_desktop.words.coema.reference import book

        return book()


GAME = CoemaWords()

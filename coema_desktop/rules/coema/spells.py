"""The realms of magic and the book's ten spells."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args

from coema_desktop.rules.fields import Between, Known, Prose

Element = Literal["fire", "air", "water", "earth"]
RING: tuple[Element, ...] = get_args(Element)
Realm = Literal["fire", "air", "water", "earth", "light", "shadow"]
REALMS: tuple[Realm, ...] = get_args(Realm)

Effect = Literal["narrated", "shock", "healing", "sleep", "fireball"]
EASIEST_SPELL = 11
SpellDifficulty = Annotated[int, Between(EASIEST_SPELL, 1000)]


@dataclass(frozen=True)
class Spell:
    name: "SpellId"  # a built-in id, or the name that a master gave it
    realm: Realm
    difficulty: SpellDifficulty
    effect: Effect = "narrated"
    resisted: bool = False
    text: Prose = ""  # what a home-made spell does
    extra: dict[str, Any] = field(default_factory=dict, hash=False)


SPELLS: dict[str, Spell] = {
    spell.name: spell
    for spell in (
        Spell("fog", "air", 12),
        Spell("shock", "air", 12, "shock"),
        Spell("healing", "water", 13, "healing"),
        Spell("freeze", "water", 11),
        Spell("rust", "earth", 12),
        Spell("crumble", "earth", 13),
        Spell("ignite", "fire", 13),
        Spell("glow", "fire", 11),
        Spell("sleep", "air", 13, "sleep", resisted=True),
        Spell("fireball", "fire", 15, "fireball"),
    )
}

STARTING_SPELLS: dict[Realm, tuple[str, str]] = {
    "fire": ("ignite", "glow"),
    "air": ("fog", "shock"),
    "water": ("healing", "freeze"),
    "earth": ("rust", "crumble"),
}

SpellId = Annotated[str, Known(SPELLS)]


def spell_radius(spell: Spell, difficulty: int) -> int | None:
    """In metres, or None for a spell that covers no area."""
    return spell_power(difficulty) if spell.effect == "fireball" else None


def spell_power(difficulty: int) -> int:
    """Difficulty − 10: a ritual's rounds, a scroll's hours, a fireball's damage, a backlash's VOL."""
    return difficulty - 10

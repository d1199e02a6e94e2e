"""The magic that a figure can choose from, and whom each choice takes as a target."""

from typing import Literal, NamedTuple

from coema_desktop.i18n import _
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.magic.using import spell_in, usable_items
from coema_desktop.rules.coema.spells import Spell
from coema_desktop.ui.widgets import Option
from coema_desktop.words.coema.names import realm_name, spell_name, spell_text

Kind = Literal["cast", "write", "brew", "scroll", "potion", "will", "summon"]
Targets = Literal["none", "one", "many"]


class Use(NamedTuple):
    kind: Kind
    spell: Spell | None = None
    item: int = 0

    @property
    def is_casting(self) -> bool:
        return self.kind in ("cast", "write", "brew")

    @property
    def effect(self) -> str:
        """What it will let loose."""
        return self.spell.effect if self.spell and self.kind in ("cast", "scroll", "potion") else ""

    @property
    def is_resisted(self) -> bool:
        return bool(self.effect and self.spell and self.spell.resisted)

    @property
    def targets(self) -> Targets:
        if self.kind == "potion":
            return "one"
        if self.effect == "fireball":
            return "many"
        return "one" if self.is_resisted or self.effect not in ("", "narrated") else "none"

    @property
    def is_friendly(self) -> bool:
        return self.kind == "potion" or self.effect == "healing"

    @property
    def verb(self) -> str:
        verbs = {"cast": _("Cast!"), "write": _("Write"), "brew": _("Brew"), "scroll": _("Read the scroll")}
        return (verbs | {"potion": _("Drink"), "will": _("Roll"), "summon": _("Summon…")})[self.kind]


def spell_options(figure: Figure, kind: Kind = "cast") -> list[Option]:
    spells = (figure.sheet.known_spells[name] for name in dict.fromkeys(figure.sheet.spells))
    return [
        Option(Use(kind, s), spell_name(s.name), f"{realm_name(s.realm)} {s.difficulty}", tip=spell_text(s))
        for s in spells
    ]


def item_options(figure: Figure) -> list[Option]:
    options = []
    for place, item in usable_items(figure).items():
        if item.kind in ("scroll", "potion"):
            spell = spell_in(figure, item)[0] if item.spell in figure.sheet.known_spells else None
            use = Use("scroll" if item.kind == "scroll" else "potion", spell, place)
            told = f"{spell_name(spell.name)}. {spell_text(spell)}".strip() if spell else ""
            options.append(Option(use, item.name, f"×{item.count}", tip=told))
        if item.will:
            told = item.notes or _("It has a will of its own: d10 + VOL on both sides.")
            options.append(Option(Use("will", item=place), item.name, f"VOL {item.will}", tip=told))
    return options

"""What Kairon gives to the words."""

from typing import TYPE_CHECKING

from coema_desktop.i18n import N_
from coema_desktop.rules.kairon.character import KaironSheet
from coema_desktop.words.freeform.forms import SheetDescription
from coema_desktop.words.freeform.game import FreeformWords
from coema_desktop.words.kairon import (
    VOCABULARY,
    ability_name,
    characteristic_name,
    figure_name,
    form,
    type_name,
)
from coema_desktop.words.kairon.choices import CHOICES

if TYPE_CHECKING:
    from coema_desktop.words.reference.topics import Book


class KaironWords(FreeformWords):
    name = N_("Kairon")
    choices = CHOICES
    vocabulary = VOCABULARY
    fields = dict(FreeformWords.fields) | {
        "characteristics": N_("Characteristics"),
        "defence": N_("Defence"),
        "resistances": N_("Resistances"),
        "weaknesses": N_("Weaknesses"),
        "abilities": N_("Special abilities"),
        "figures": N_("Values of the abilities"),
        "skills": N_("Other skills"),
        "ignores_defence": N_("Ignores defence"),
        "weapons": N_("Weapons"),
        "damage": N_("Damage"),
        "type": N_("Type"),
        "primary": N_("Primary"),
        "secondary": N_("Secondary"),
        "level": N_("Level"),
        "range": N_("Range, m"),
        "light": N_("Light weapon"),
        "versatile": N_("Versatile weapon"),
        "heavy": N_("Heavy weapon"),
        "heals": N_("Heals"),
        "items": N_("Items"),
    }
    values = (
        dict.fromkeys(("characteristics", "primary", "secondary"), characteristic_name)
        | dict.fromkeys(("resistances", "weaknesses", "type"), type_name)
        | {"abilities": ability_name, "figures": figure_name}
    )

    def new_sheet(self, name: str) -> KaironSheet:
        return form.new_sheet(name)

    def describe(self, sheet: KaironSheet) -> SheetDescription:
        return form.form(sheet)

    def check_subjects(self) -> list[tuple[str, str]]:
        return [(f"characteristic:{id}", characteristic_name(id)) for id in characteristic_name]

    def usual_check(self) -> str:
        return f"{characteristic_name('acumen')} 2"

    def book(self) -> "Book":
        from coema_desktop.words.kairon.reference import book

        return book()


GAME = KaironWords()

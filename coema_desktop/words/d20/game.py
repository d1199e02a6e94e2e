"""What Opposed d20 gives to the words."""

from typing import TYPE_CHECKING

from coema_desktop.i18n import N_
from coema_desktop.rules.d20.character import D20Sheet
from coema_desktop.words.d20 import VOCABULARY, characteristic_name, form
from coema_desktop.words.d20.choices import CHOICES
from coema_desktop.words.freeform.forms import SheetDescription
from coema_desktop.words.freeform.game import FreeformWords

if TYPE_CHECKING:
    from coema_desktop.words.reference.topics import Book


class D20Words(FreeformWords):
    name = N_("Opposed d20")
    choices = CHOICES
    vocabulary = VOCABULARY
    fields = dict(FreeformWords.fields) | {
        "characteristics": N_("Characteristics"),
        "armour": N_("Armour"),
        "skills": N_("Skills"),
        "carried": N_("Items"),
        "inventory": N_("Inventory"),
        "weapon": N_("Weapon"),
        "rank": N_("Rank"),
        "characteristic": N_("Characteristic"),
    }
    values = dict.fromkeys(("characteristics", "characteristic"), characteristic_name)

    def new_sheet(self, name: str) -> D20Sheet:
        return form.new_sheet(name)

    def describe(self, sheet: D20Sheet) -> SheetDescription:
        return form.form(sheet)

    def check_subjects(self) -> list[tuple[str, str]]:
        return [(f"characteristic:{id}", characteristic_name(id)) for id in characteristic_name]

    def usual_check(self) -> str:
        return f"{characteristic_name('speed')} 15"

    def book(self) -> "Book":
        from coema_desktop.words.d20.reference import book

        return book()


GAME = D20Words()

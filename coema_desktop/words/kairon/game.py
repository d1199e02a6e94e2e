"""What Kairon gives to the words."""

from typing import TYPE_CHECKING

from coema_desktop.i18n import N_
from coema_desktop.rules.kairon.character import KaironSheet
from coema_desktop.words.freeform.forms import SheetDescription
from coema_desktop.words.freeform.game import FreeformWords
from coema_desktop.words.kairon import VOCABULARY, form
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
        "weapons": N_("Weapons"),
        "items": N_("Items"),
    }

    def new_sheet(self, name: str) -> KaironSheet:
        return form.new_sheet(name)

    def describe(self, sheet: KaironSheet) -> SheetDescription:
        return form.form(sheet)

    def book(self) -> "Book":
        from coema_desktop.words.kairon.reference import book

        return book()


GAME = KaironWords()

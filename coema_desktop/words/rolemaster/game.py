"""What Rolemaster gives to the words."""

from typing import TYPE_CHECKING

from coema_desktop.i18n import N_, _
from coema_desktop.rules.rolemaster.character import RolemasterSheet
from coema_desktop.words.freeform.forms import SheetDescription
from coema_desktop.words.freeform.game import FreeformWords
from coema_desktop.words.numbers import signed
from coema_desktop.words.rolemaster import VOCABULARY, form
from coema_desktop.words.rolemaster.choices import CHOICES

if TYPE_CHECKING:
    from coema_desktop.words.reference.topics import Book


class RolemasterWords(FreeformWords):
    name = N_("Rolemaster")
    choices = CHOICES
    difficulty_digits = 3
    vocabulary = VOCABULARY
    fields = dict(FreeformWords.fields) | {
        "quickness": N_("Quickness"),
        "db": N_("Defensive bonus"),
        "armour_type": N_("Armour type"),
        "pace": N_("Pace"),
        "attacks": N_("Attacks"),
        "skills": N_("Skills"),
        "ob": N_("OB"),
        "fumble": N_("Fumble range"),
        "code": N_("Code"),
        "length": N_("Length, m"),
        "breakage": N_("Breakage"),
        "strength": N_("Sturdiness"),
        "ranges": N_("Ranges"),
        "table": N_("Attack table"),
        "bleeding": N_("Bleeding"),
        "penalty": N_("Penalty"),
        "beyond": N_("Hits lost beyond 0"),
        "dying": N_("Dying"),
        "injuries": N_("Injuries"),
    }

    def new_sheet(self, name: str) -> RolemasterSheet:
        return form.new_sheet(name)

    def describe(self, sheet: RolemasterSheet) -> SheetDescription:
        return form.form(sheet)

    def wounds(self, sheet: RolemasterSheet) -> list[str]:
        penalty = [f"{_('Penalty')} {signed(-sheet.penalty)}"] if sheet.penalty else []
        return [*penalty, *sheet.injuries]

    def check_subjects(self) -> list[tuple[str, str]]:
        return [("deed:manoeuvre", _("Manoeuvre")), ("quickness", _("Quickness"))]

    def usual_check(self) -> str:
        return f"{_('Manoeuvre')} 101"

    def book(self) -> "Book":
        from coema_desktop.words.rolemaster.reference import book

        return book()


GAME = RolemasterWords()

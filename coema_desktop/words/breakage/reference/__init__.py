"""The house rules on item breakage, in our words. Tables are read from the code that plays them."""

from coema_desktop.i18n import _
from coema_desktop.words.breakage.reference import rules, tables
from coema_desktop.words.reference.topics import Book, compile_book


def book() -> Book:
    return compile_book("breakage", _("Item breakage"), rules.chapter(), tables.chapter())

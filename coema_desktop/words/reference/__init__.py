"""The rules reference. A rule set joins it with a module that has `book()`, named in `BOOKS`."""

import importlib

from coema_desktop.words.reference.topics import Book

BOOKS = ("coema", "d20", "kairon", "rolemaster", "breakage")


def books() -> list[Book]:
    """In the present language."""
    return [importlib.import_module(f"coema_desktop.words.{name}.reference").book() for name in BOOKS]

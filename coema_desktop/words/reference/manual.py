"""Prints `docs/rulings.md`: `python -m coema_desktop.words.reference.manual > docs/rulings.md`."""

import sys
import textwrap

from coema_desktop import i18n
from coema_desktop.words.reference import books
from coema_desktop.words.reference.topics import Link, Note

_HEAD = """# Rulings

A ruling is how the application plays where a book says nothing, is unclear or disagrees with itself; the
master always has the last word. An addition is data that the book lacks, which we supplied. CoeMa's races,
professions, skills, weapons and spells can be changed in the [house rules](rule-sets.md#house-rules).

The application's Rules screen has the same lists, in English and Italian, beside the rules that they concern.
To change this page, edit the game's `reference` in `coema_desktop/words/` and run
`python -m coema_desktop.words.reference.manual > docs/rulings.md`.
"""


def rulings_page() -> str:
    with i18n.speaking("en"):
        digests = [(book, topic) for book in books() for topic in book.topics if topic.digest]
    page = _HEAD
    for book, digest in digests:
        page += f"\n## {book.title}: {digest.title.lower()}\n"
        for block in digest.blocks:
            if isinstance(block, Link):
                page += f"\n### {block.text}\n\n"
            elif isinstance(block, Note):
                page += textwrap.fill(block.text, 110, initial_indent="- ", subsequent_indent="  ") + "\n"
    return page


if __name__ == "__main__":
    sys.stdout.buffer.write(rulings_page().encode())

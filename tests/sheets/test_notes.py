"""A scene's notes, as they stand on the page."""

import io

from pypdf import PdfReader

from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.flow import Section, paginate
from coema_desktop.sheets.notes import note_blocks
from coema_desktop.sheets.options import PrintOptions

WIDTH = 250


def starts(notes, before=()):
    """Each line's first word, with its page and its distance from the left."""
    booklet, found = Booklet("", PrintOptions()), {}
    section = Section([*before, *note_blocks(notes, "coema", {}, WIDTH)])
    booklet.add("", paginate([section], booklet.area, (), columns=1))
    for number, page in enumerate(PdfReader(io.BytesIO(booklet.finish())).pages):

        def visit(text, _user, matrix, _font, _size, number=number):
            if text.strip():
                found.setdefault(text.split()[0], (number, matrix[4]))

        page.extract_text(visitor_text=visit)
    return found


def test_a_list_item_hangs_from_its_bullet():
    found = starts("- " + "word " * 9 + "x" * 40)
    assert found["x" * 40][1] > found["•"][1] + 3


def test_a_narrow_column_leaves_its_room_to_the_others():
    found = starts("| d4 | Rumour |\n|-|-|\n| 1 | A light burns at night in the old mill. Believed |")
    assert "Believed" not in found  # it begins no line of its own
    assert found["Rumour"][1] - found["d4"][1] < WIDTH / 4


def test_the_last_line_of_a_paragraph_is_not_left_alone_on_a_page():
    filler = note_blocks("Filler", "coema", {}, WIDTH)[:1]
    room = int(Booklet("", PrintOptions()).area.height // filler[0].height)
    words = [letter * 50 for letter in "acen"]
    found = starts(" ".join(words), filler * (room - 3))
    assert [found[word][0] for word in words] == [0, 0, 1, 1]

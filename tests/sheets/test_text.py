from hypothesis import given
from hypothesis import strategies as st

from coema_desktop.sheets.text import BODY, SMALLEST, STRONG, shortened, shrunk, width_of, wrap

words = st.text("aWi.Жé  ", max_size=80)


@given(words, words, st.integers(12, 200))
def test_wrapping_keeps_every_letter_within_the_width(first, second, width):
    lines = wrap([BODY(first), STRONG(second)], width)
    assert all(width_of(line) <= width + 1e-6 for line in lines)
    kept = "".join(span.text for line in lines for span in line)
    assert kept.replace(" ", "") == (first + second).replace(" ", "")


def test_lines_break_between_words():
    lines = wrap([BODY("uno due tre quattro")], BODY("uno due tre").width + 1)
    assert [line[0].text for line in lines] == ["uno due tre", "quattro"]


def test_text_never_shrinks_past_reading():
    assert shrunk(BODY("a long name"), 5).style.size == SMALLEST


def test_a_shortened_text_says_so():
    short = shortened(BODY("a very long name indeed"), 40)
    assert short.text.endswith("…")
    assert short.width <= 40

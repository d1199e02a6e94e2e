import pytest

from coema_desktop.words.notes import mentioned, tokens_of


def marks(notes, names=()):
    tokens = (child for token in tokens_of(notes, "coema", names) for child in token.children or ())
    return [token.meta["mark"] for token in tokens if token.type == "mark"]


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ("It is **Climbing 12**.", ("climbing", 12, "", False)),
        ("scalare: 14, in segreto", ("climbing", 14, "", True)),
        ("FOR against 10", ("FOR", 10, "", False)),
        ("Stealth against the Sentry’s Perception. In secret, he…", ("stealth", None, "perception", False)),
        ("Oratoria contro l’Intuito o la Percezione", ("oratory", None, None, False)),
    ],
)
def test_checks_are_read_in_either_language(notes, expected):
    (mark,) = marks(notes)
    subject, difficulty, against, secret = expected
    assert (mark.subject, mark.difficulty, mark.secret) == (subject, difficulty, secret)
    assert mark.against if against is None else mark.against == against


def test_dice_are_marked_but_not_in_code_or_inside_words():
    found = marks("2d6+1, d% and d20 - d4; `d8`, add6, 500d6, for 3 rounds, d6 - 10metres")
    assert [mark.text for mark in found] == ["2d6+1", "d%", "d20 - d4", "d6"]


def test_the_longest_name_is_linked_even_with_markdown_in_it():
    names = ["Guard", "Guard 2", "*Star* [x]"]
    assert mentioned("@Guard 2, me@Guard, @Guards", names) == ["Guard 2"]
    assert [mark.text for mark in marks("@*Star* [x] and @Guard", names)] == ["*Star* [x]", "Guard"]


@pytest.mark.parametrize(("rows", "as_table"), [(100, True), (1100, False)])
def test_a_huge_table_is_left_as_text(rows, as_table):
    tokens = tokens_of("|a|b|\n|-|-|\n" + "|1|2|\n" * rows, "coema")
    assert (tokens[0].type == "table_open") == as_table

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coema_desktop.rules.dice_expression import Face, is_expression, parse
from coema_desktop.rules.refusal import Forbidden


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("2d10+3", "2d10 + 3"),
        (" 1D20 − d4 -1 ", "d20 − d4 − 1"),
        ("d%", "d100"),
        ("3+d6-3", "d6"),
        ("-d6+10", "− d6 + 10"),
    ],
)
def test_a_roll_is_read_as_players_write_it(text, written):
    assert str(parse(text)) == written
    assert parse(written) == parse(text)


def test_every_die_is_shown_and_summed(dice):
    dice.load(7, 2, 4)
    outcome = parse("2d10-d4+3").roll(dice)
    assert outcome.faces == (Face(1, 10, 7), Face(1, 10, 2), Face(-1, 4, 4))
    assert outcome.total == 8


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1000000d6", "dice at a time"),
        ("60d6+41d6", "dice at a time"),
        ("0d6", "dice at a time"),
        ("d1", "sides"),
        ("d1001", "sides"),
        ("d6+1000001", "add or take"),
        *((text, "such as") for text in ("", "12", "2d", "d6+", "d6 3", "d6*2", "d²", "9" * 5000 + "d6")),
    ],
    ids=lambda value: value[:16],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Forbidden, match=cause):
        parse(text)


@given(st.text("0123456789dD+- %−", max_size=12))
def test_whatever_is_accepted_reads_back_the_same(text):
    try:
        expression = parse(text)
    except Forbidden:
        return
    assert is_expression(text)
    assert parse(str(expression)) == expression

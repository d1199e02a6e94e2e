import pytest

from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.rules.forecast.verdict import verdict


def hundred(wins, funerals):
    tally = Tally()
    for n in range(100):
        tally.count(
            "party" if n < wins else "foes", 1 + n // 10, [("a", "party"), ("b", "party")] * (n < funerals)
        )
    return tally


@pytest.mark.parametrize(
    ("wins", "funerals", "word"),
    [
        (95, 10, "easy"),
        (94, 0, "fair"),
        (100, 11, "fair"),
        (78, 31, "hard"),
        (59, 0, "deadly"),
        (99, 66, "deadly"),
    ],
)
def test_the_verdict_is_the_worse_of_defeat_and_death(wins, funerals, word):
    assert verdict(hundred(wins, funerals), "party") == word


def test_the_margin_is_wilsons_and_never_vanishes():
    assert hundred(50, 0).margin(0.5) == pytest.approx(0.0962, abs=1e-4)
    assert hundred(100, 0).margin(1) == pytest.approx(0.037, abs=1e-3)


def test_lengths_have_a_mean_and_quantiles():
    tally = hundred(50, 0) + hundred(0, 0)
    assert (tally.mean_rounds, tally.rounds_within(0.25), tally.rounds_within(1)) == (5.5, 3, 10)

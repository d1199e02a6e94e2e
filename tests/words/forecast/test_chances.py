from fractions import Fraction

from coema_desktop import i18n
from coema_desktop.words.forecast.chances import percent


def test_only_the_impossible_and_the_certain_read_so():
    chances = (0, 0.004, Fraction(1, 3), 0.996, 1)
    assert [percent(chance) for chance in chances] == ["0%", "<1%", "33%", ">99%", "100%"]
    with i18n.speaking("it"):
        assert [percent(chance, 1) for chance in (0.0004, 0.845)] == ["<0,1%", "84,5%"]

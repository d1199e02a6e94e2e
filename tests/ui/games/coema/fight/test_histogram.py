import pytest

from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.odds.parts import part_odds
from coema_desktop.ui.games.coema.fight.preview import PartHistogram
from tests.table import diper, fight_of, guard
from tests.ui.driving import shown, tooltip_of


@pytest.mark.parametrize("height", [70, 130])
@pytest.mark.parametrize(
    ("part", "labels", "effect"),
    [("left_leg", "0 1 2 3 4 5 6+", "leg out of use"), ("torso", "0 1–2 3–4 5–6 7 8+", "mortal blow")],
)
def test_the_bracket_covers_just_the_damage_that_disables(qtbot, part, labels, effect, height):
    odds = part_odds(fight_of({"a": diper()}, {"b": guard()}), Melee(by="a", on="b", weapon="sword"), part)
    histogram = shown(qtbot, PartHistogram(), (212, height))
    empty = histogram.grab().toImage()
    histogram.set_odds(odds)
    first, text = histogram.bracket
    assert [bar.label for bar in histogram.bars] == labels.split()
    assert sum(bar.chance for bar in histogram.bars) == pytest.approx(1)
    assert sum(bar.chance for bar in histogram.bars[first:]) == pytest.approx(odds.disable)
    assert text == effect
    assert effect in tooltip_of(histogram)
    assert histogram.grab().toImage() != empty
    histogram.set_bars([])
    assert histogram.grab().toImage() == empty

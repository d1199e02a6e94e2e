from tests.ui.driving import click, fill, sees


def test_the_warning_shows_as_the_distance_is_typed(duel):
    click(duel.window, "Shot")
    fill(duel.window, "Metres", 45, leave=False)
    assert sees(duel.window, "Beyond 40 m the book calls a shot harmless")
    assert sees(duel.window, "Shoot anyway")

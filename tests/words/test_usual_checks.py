import pytest

from coema_desktop.games import GAMES
from coema_desktop.i18n import speaking
from coema_desktop.words.game import words_of
from coema_desktop.words.notes import tokens_of


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("game", GAMES)
def test_the_example_under_a_scenes_notes_is_a_check(game, language):
    with speaking(language):
        example = words_of(game).usual_check()
    (token,) = tokens_of(example, game)[1].children
    assert (token.meta["mark"].kind, token.meta["mark"].difficulty) == ("check", int(example.split()[-1]))

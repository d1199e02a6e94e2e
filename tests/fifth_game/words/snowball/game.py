from coema_desktop.words.game import GameWords
from coema_desktop.words.vocabulary import Vocabulary, told


class SnowballWords(GameWords):
    name = "Snowballs"
    vocabulary = Vocabulary(events={"splashed": told("{who} is splashed")}, sources={"aim": "Aim"})


GAME = SnowballWords()

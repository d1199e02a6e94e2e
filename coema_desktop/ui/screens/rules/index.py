"""Finds topics by their words, whatever the case or accents."""

from coema_desktop.games import GAMES
from coema_desktop.play.operation import searchable
from coema_desktop.words.reference import books
from coema_desktop.words.reference.topics import Book, Topic

_SHORT_WORD = 4


class Index:
    def __init__(self) -> None:
        self.books = books()
        self.topics = {topic.id: topic for book in self.books for topic in book.topics}
        self._texts = {
            id: searchable(topic.title if topic.digest else "\n".join(topic.texts()))
            for id, topic in self.topics.items()
        }

    def search(self, text: str) -> list[Topic]:
        """Those that have every word: first by their title, then by how often they use the words."""
        words = searchable(text).split()
        # An Italian plural changes the last letter: “attacco” is in the title “Attacchi”.
        stems = [word[:-1] if len(word) > _SHORT_WORD else word for word in words]

        def weight(topic: Topic) -> tuple[int, int]:
            title, body = searchable(topic.title), self._texts[topic.id]
            return -sum(word in title for word in (*words, *stems)), -sum(map(body.count, words))

        found = (topic for id, topic in self.topics.items() if all(word in self._texts[id] for word in words))
        return sorted(found, key=weight)

    def search_in(self, game: str, text: str) -> tuple[list[Topic], list[Topic]]:
        """Those that hold in that game, and those of the other games."""
        ours: list[Topic] = []
        others: list[Topic] = []
        for topic in self.search(text):
            (others if _game_of(topic) not in ("", game) else ours).append(topic)
        return ours, others

    def books_for(self, game: str) -> list[Book]:
        """Its own, then those that hold in every game, then the other games’."""
        places = {game: 0, "": 1}
        return sorted(self.books, key=lambda book: places.get(_game_of(book.topics[0]), len(places)))


def _game_of(topic: Topic) -> str:
    """Empty for one that holds in every game."""
    prefix = topic.id.partition(".")[0]
    return prefix if prefix in GAMES else ""

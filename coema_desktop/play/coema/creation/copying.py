"""The character being typed in: saved at every change, with an undo of its own."""

from coema_desktop.errors import UserError
from coema_desktop.formats.documents import checked
from coema_desktop.play import characters
from coema_desktop.play.coema.creation.transcript import Transcript, Transcription
from coema_desktop.play.coema.house.rules import house_rules
from coema_desktop.play.desk import MOST_UNDO, Desk

TRANSCRIPT = "wizard.transcript"


class Copying:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        stored = desk.setting(TRANSCRIPT)
        self.typed: Transcript = (
            {key: str(text) for key, text in stored.items()} if isinstance(stored, dict) else {}
        )
        self.done: list[Transcript] = []
        self.undone: list[Transcript] = []
        self._last_key = ""
        self.read_house()

    def read_house(self) -> None:
        self._house = house_rules(self._desk)
        self.read = Transcription(self.typed, self._house)

    def set(self, key: str, text: str) -> None:
        """What is typed in one field undoes together."""
        self._change({each: words for each, words in {**self.typed, key: text}.items() if words}, key)

    def discard(self) -> None:
        self._change({}, "")

    def turn_back(self, redo: bool = False) -> None:
        source, sink = (self.undone, self.done) if redo else (self.done, self.undone)
        if source:
            sink.append(self.typed)
            self._last_key = ""
            self._keep(source.pop())

    def create(self) -> int:
        if problem := self.read.refusal:
            raise UserError(problem.warning)
        id = characters.create(self._desk, checked(self.read.sheet))
        self.done, self.undone, self._last_key = [], [], ""
        self._keep({})
        return id

    def _change(self, typed: Transcript, key: str) -> None:
        if typed != self.typed:
            if not key or key != self._last_key:
                self.done = [*self.done[-MOST_UNDO:], self.typed]
            self.undone, self._last_key = [], key
            self._keep(typed)

    def _keep(self, typed: Transcript) -> None:
        self.typed, self.read = typed, Transcription(typed, self._house)
        self._desk.set_setting(TRANSCRIPT, dict(typed) or None)

"""The character being typed in: saved at every change, with an undo of its own."""

from coema_desktop.errors import UserError
from coema_desktop.formats.documents import checked
from coema_desktop.play import characters
from coema_desktop.play.coema.creation.history import DraftHistory
from coema_desktop.play.coema.creation.transcript import Transcript, Transcription
from coema_desktop.play.coema.house.rules import house_rules
from coema_desktop.play.desk import Desk

TRANSCRIPT = "wizard.transcript"


class Copying:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        stored = desk.setting(TRANSCRIPT)
        self.typed: Transcript = (
            {key: str(text) for key, text in stored.items()} if isinstance(stored, dict) else {}
        )
        self.history = DraftHistory[Transcript]()
        self.read_house()

    def read_house(self) -> None:
        self._house = house_rules(self._desk)
        self.read = Transcription(self.typed, self._house)

    def set(self, key: str, text: str) -> None:
        """What is typed in one field undoes together."""
        self._change({each: words for each, words in {**self.typed, key: text}.items() if words}, key)

    def discard(self) -> None:
        self._change({})

    def turn_back(self, redo: bool = False) -> None:
        if (typed := self.history.turn_back(self.typed, redo)) is not None:
            self._keep(typed)

    def create(self) -> int:
        if problem := self.read.refusal:
            raise UserError(problem.warning)
        id = characters.create(self._desk, checked(self.read.sheet))
        self.history = DraftHistory()
        self._keep({})
        return id

    def _change(self, typed: Transcript, key: str | None = None) -> None:
        if typed != self.typed:
            self.history.note(self.typed, merge=key)
            self._keep(typed)

    def _keep(self, typed: Transcript) -> None:
        self.typed, self.read = typed, Transcription(typed, self._house)
        self._desk.set_setting(TRANSCRIPT, dict(typed) or None)

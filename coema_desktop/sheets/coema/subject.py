"""Whom a sheet is about."""

from dataclasses import dataclass

from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure, fresh
from coema_desktop.words.numbers import number

GAME = "SiR Diper CoeMa"


@dataclass(frozen=True)
class Subject:
    figure: Figure
    blank: bool = False

    @classmethod
    def of(cls, character: Character, *, healed: bool) -> "Subject":
        return cls(Figure.of(fresh(character) if healed else character))

    @classmethod
    def nobody(cls) -> "Subject":
        return cls(Figure.of(Character(name="", characteristics=dict.fromkeys(CHARACTERISTICS, 0))), True)

    @property
    def sheet(self) -> Character:
        return self.figure.sheet

    def shown(self, value: float) -> str:
        return "" if self.blank else number(value)

"""Whom a sheet is about."""

from dataclasses import dataclass, replace
from functools import cached_property

from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure, fresh
from coema_desktop.words.numbers import number

GAME = "SiR Diper CoeMa"


@dataclass(frozen=True)
class Subject:
    figure: Figure
    blank: bool = False
    faint: bool = False  # its wounds are left to the pencil
    tight: bool = False  # a smaller body and closer rows
    spare_lines: bool = True  # in the groups of skills

    @classmethod
    def of(cls, character: Character, *, healed: bool, faint: bool = False) -> "Subject":
        return cls(Figure.of(fresh(character) if healed else character), faint=faint)

    @classmethod
    def nobody(cls) -> "Subject":
        return cls(Figure.of(Character(name="", characteristics=dict.fromkeys(CHARACTERISTICS, 0))), True)

    @property
    def sheet(self) -> Character:
        return self.figure.sheet

    @cached_property
    def inked(self) -> Figure:
        """Whose totals are printed. Ink cannot be rubbed out, so for the pencil only lost limbs count."""
        return Figure.of(replace(self.sheet, severed=self.figure.severed)) if self.faint else self.figure

    def shown(self, value: float) -> str:
        return "" if self.blank else number(value)

"""What a user chooses about a printout. Light enough to import without reportlab."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

Paper = Literal["a4", "letter"]
PAPER_SIZES: dict[Paper, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612, 792)}

Warn = Callable[[str], object]  # takes a translated warning
LoadPicture = Callable[[str], bytes]  # by id; it raises `UserError` if the picture is missing


@dataclass(frozen=True)
class PrintOptions:
    paper: Paper = "a4"
    language: str = ""  # by default, the one being spoken
    fresh: bool = False  # without today's wounds
    fillable: bool = False
    pencil: bool = False  # what play will change is printed faintly, to be written over
    back: bool = False  # a second page, with gear, a diary and the combat sequences

    @property
    def faint(self) -> bool:
        """A field is changed on screen, and needs no pencil."""
        return self.pencil and not self.fillable

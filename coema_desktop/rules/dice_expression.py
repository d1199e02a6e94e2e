"""Free rolls as players write them: `2d10+3`, `d20 - d4`, `d%`."""

import re
from typing import NamedTuple

from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fields import LARGEST
from coema_desktop.rules.refusal import Forbidden

MOST_DICE, MOST_SIDES, LONGEST = 100, 1000, 200

_TERM = r"(?:([0-9]*)d([0-9]+|%)|([0-9]+))"
_SUM = re.compile(rf"\s*[+-]?\s*{_TERM}(?:\s*[+-]\s*{_TERM})*\s*")


class Handful(NamedTuple):
    sign: int
    number: int
    sides: int


class Face(NamedTuple):
    sign: int
    sides: int
    value: int


class Outcome(NamedTuple):
    faces: tuple[Face, ...]
    bonus: int

    @property
    def total(self) -> int:
        return sum(face.sign * face.value for face in self.faces) + self.bonus


class Expression(NamedTuple):
    handfuls: tuple[Handful, ...]
    bonus: int = 0

    def __str__(self) -> str:
        terms = [(sign, f"{n if n > 1 else ''}d{sides}") for sign, n, sides in self.handfuls]
        if self.bonus:
            terms.append((self.bonus, str(abs(self.bonus))))
        return " ".join(f"{'−' if sign < 0 else '+'} {term}" for sign, term in terms).removeprefix("+ ")

    def roll(self, dice: Dice) -> Outcome:
        faces = (
            Face(sign, sides, dice.roll(sides, "", "free"))
            for sign, number, sides in self.handfuls
            for _die in range(number)
        )
        return Outcome(tuple(faces), self.bonus)


def is_expression(text: str) -> bool:
    """Whether it is written like a roll, be it within the limits or not."""
    return "d" in _plain(text) and _SUM.fullmatch(_plain(text)) is not None


def parse(text: str) -> Expression:
    if len(text) > LONGEST or not is_expression(text):
        raise Forbidden("Write dice and numbers joined by + or −, such as 2d10+3")
    handfuls, bonus = [], 0
    for written, number, sides, constant in re.findall(rf"([+-]?)\s*{_TERM}", _plain(text)):
        sign = -1 if written == "-" else 1
        if constant:
            bonus += sign * int(constant)
        else:
            handfuls.append(Handful(sign, int(number or 1), 100 if sides == "%" else int(sides)))
    if sum(each.number for each in handfuls) > MOST_DICE or not all(each.number for each in handfuls):
        raise Forbidden("Roll from 1 to {most} dice at a time", most=MOST_DICE)
    if not all(2 <= each.sides <= MOST_SIDES for each in handfuls):
        raise Forbidden("A die has from 2 to {most} sides", most=MOST_SIDES)
    if abs(bonus) > LARGEST:
        raise Forbidden("A roll can add or take at most {most}", most=LARGEST)
    return Expression(tuple(handfuls), bonus)


def _plain(text: str) -> str:
    """Two signs in a row, as in `d20+-5`, become one."""
    plain = text.lower().replace("−", "-").strip()
    return re.sub(r"([+-])\s*([+-])", lambda signs: "+" if signs[1] == signs[2] else "-", plain)

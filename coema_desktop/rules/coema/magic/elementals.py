"""An elemental's orders, and its ends. Absorption is part of paying for a spell, in `casting`."""

from dataclasses import dataclass, replace
from typing import ClassVar

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.campaign.history import quoted
from coema_desktop.rules.coema.figure import Bond, Figure
from coema_desktop.rules.coema.magic.realms import opposite
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.wounds import die
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor

OVERWHELMING = 2  # to 1


def count_words(text: str) -> int:
    """Whatever stands between spaces and holds a letter or a digit."""
    return sum(any(map(str.isalnum, word)) for word in text.split())


def words_left(elemental: Figure) -> int:
    return max(0, elemental.undrained("INT") - elemental.bond.words) if elemental.bond else 0


def elementals(fight: CoemaFight) -> list[Figure]:
    """Those that have not been destroyed."""
    return [figure for figure in fight.combatants.values() if figure.bond and figure.status != "dead"]


def might(elemental: Figure) -> int:
    return sum(map(elemental.undrained, CHARACTERISTICS))


def _bond(figure: Figure) -> Bond:
    if figure.bond is None:
        raise Forbidden("{who} is not an elemental", who=figure.id)
    if figure.status == "dead":
        raise Forbidden("{who} has already dissolved", who=figure.id)
    return figure.bond


def order_refusal(fight: CoemaFight, elemental: Figure, words: int = 1) -> Forbidden | None:
    bond, left = elemental.bond, words_left(elemental)
    if bond is None or bond.duty != "command":
        return Forbidden("{who} was not summoned to obey orders", who=elemental.id)
    if bond.mage not in fight.combatants or not fight[bond.mage].able:
        return Forbidden("{who} is in no state to act", who=bond.mage)
    if not left:
        return Forbidden("{who} will heed no more words", who=elemental.id)
    if words > left:
        return Forbidden("Too many words: {words}, with {left} left", words=words, left=left)
    return None if words else Forbidden("An order needs at least one word")


@dataclass(frozen=True, kw_only=True)
class GiveOrder(Action):
    """By its mage. Speaking costs no turn."""

    do: ClassVar[str] = "give_order"
    on: str
    text: str

    def prepare(self, fight: CoemaFight) -> Bond:
        bond, words = _bond(fight[self.on]), count_words(self.text)
        if refusal := order_refusal(fight, fight[self.on], words):
            raise refusal
        return replace(bond, words=bond.words + words)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        elemental = fight[self.on]
        elemental.bond = self.prepare(fight)
        told = event("ordered", self.on, text=quoted(self.text), left=words_left(elemental))
        return Result(events=[told])


@dataclass(frozen=True, kw_only=True)
class Quench(Action):
    """The master's call: it has met a great mass of its opposite."""

    do: ClassVar[str] = "quench"
    on: str

    def prepare(self, fight: CoemaFight) -> Bond:
        return _bond(fight[self.on])

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        mass = opposite(self.prepare(fight).element)
        return Result(events=[event("quenched", self.on, realm=mass), *die(fight[self.on])])


@dataclass(frozen=True, kw_only=True)
class Clash(Action):
    do: ClassVar[str] = "clash"
    by: str
    on: str

    def prepare(self, fight: CoemaFight) -> list[Figure]:
        """Those that will not survive it."""
        one, other = actor(fight, self.by), fight[self.on]
        if opposite(_bond(one).element) != _bond(other).element:
            raise Forbidden("Only fire and water, or air and earth, destroy each other")
        pairs = ((one, other), (other, one))
        return [figure for figure, rival in pairs if might(figure) < OVERWHELMING * might(rival)]

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        doomed = self.prepare(fight)
        fight.end_turn(self.by)
        events = [
            event("clash", self.by, other=self.on),
            event("might", self.by, other=self.on, own=might(fight[self.by]), its=might(fight[self.on])),
        ]
        return Result(events=events + [each for figure in doomed for each in die(figure)])

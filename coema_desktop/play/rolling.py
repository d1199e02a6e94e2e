"""Dice at the table: some rolled by the application, some by the players' own hands."""

import contextlib
from collections import Counter

from coema_desktop.rules.action import Action
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played, play
from coema_desktop.rules.refusal import Forbidden

Faces = dict[Ask, Die]


class NeedsDie(Exception):
    """Put the real die's face among the faces, and play the action again from its start."""

    def __init__(self, ask: Ask) -> None:
        super().__init__(ask)
        self.ask = ask


def play_at_table(
    fight: AnyFight, action: Action, faces: Faces, dice: Dice, earlier: Counter[Ask] | None = None
) -> Played:
    """What the application rolls goes into `faces` too, so no die is rolled twice.

    Several actions can share their `faces` if they share `earlier`, which numbers like dice across them.
    """
    asked = Counter[Ask]() if earlier is None else earlier

    def source(ask: Ask) -> Die:
        kind = ask._replace(nth=0)
        ask = ask._replace(nth=asked[kind])
        asked[kind] += 1
        if ask not in faces:
            if fight[ask.roller].real_dice:
                raise NeedsDie(ask)
            faces[ask] = Die(dice.roll(ask.sides, ask.roller, ask.purpose))
        return faces[ask]

    return play(fight, action, source)


def real_dice_of(fight: AnyFight, action: Action) -> list[Ask]:
    """The real dice of an action whose dice do not depend on each other, such as initiative."""
    trial, asks = fight.clone(), []

    def source(ask: Ask) -> Die:
        if trial[ask.roller].real_dice:
            asks.append(ask)
        return Die(1)

    with contextlib.suppress(Forbidden):
        play(trial, action, source)
    return asks

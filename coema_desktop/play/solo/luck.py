"""Luck spent on the roll just made."""

from dataclasses import replace

from coema_desktop.play.solo.session import Attempt, Latest
from coema_desktop.rules.cup import Ask
from coema_desktop.rules.solo import SELF


def lucky_dice(latest: Latest) -> list[Ask]:
    asks = (throw.ask for throw in latest.played.throws)
    return [ask for ask in asks if ask.roller == SELF and latest.end.system.allows_luck(ask.purpose)]


def boosted(attempt: Attempt, ask: Ask) -> Attempt:
    die = attempt.faces[ask]
    return replace(attempt, faces=attempt.faces | {ask: die._replace(luck=die.luck + 1)})


def rerolled(attempt: Attempt, ask: Ask, face: int) -> Attempt:
    return replace(attempt, faces=attempt.faces | {ask: attempt.faces[ask]._replace(reroll=face)})


def granted(latest: Latest) -> Attempt | None:
    """With the luck that the sheet could not pay. A player's copy has none: the master keeps the count."""
    owed = sum(
        bool(throw.die.reroll) + throw.die.luck - throw.rerolled - throw.boosts
        for throw in latest.played.throws
    )
    attempt = latest.attempt
    return replace(attempt, faces=dict(attempt.faces), lent=attempt.lent + owed) if owed else None

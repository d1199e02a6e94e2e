"""The odds of getting out of a grapple."""

from fractions import Fraction

from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.unarmed import Grapple, breaks_hold
from coema_desktop.rules.odds import chance_that, chances


def chance_to_escape(fight: CoemaFight, grapple: Grapple) -> Fraction:
    """The chance that the grapple's roll frees its target. Changes nothing."""
    scuffle = grapple.prepare(fight)
    return chance_that(chances(lambda dice: scuffle.play(fight, dice)[1]), breaks_hold)

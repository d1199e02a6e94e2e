"""Finds a game's sample fight."""

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.game import Cast, play_of


def cast_of(system: str) -> Cast:
    if cast := play_of(system).samples():
        return cast
    raise UserError(_("This rule set has no samples"))

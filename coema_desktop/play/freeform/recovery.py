"""The master's rates of healing, one set for each game."""

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Reading, encode
from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.rules.freeform.rest import Recovery
from coema_desktop.rules.registry import SYSTEMS


def rates_of(desk: Desk, game: str) -> Recovery:
    try:
        return Reading(SYSTEMS[game]).read(Recovery, desk.setting(f"recovery.{game}", {}))
    except UserError:
        return Recovery()


def set_rates(desk: Desk, game: str, rates: Recovery) -> None:
    desk.change_setting(f"recovery.{game}", encode(rates) or None, _("Change the rates"))

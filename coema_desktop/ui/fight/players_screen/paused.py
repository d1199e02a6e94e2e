"""What a paused players' screen shows. It is saved, since the fight moves on behind it."""

import contextlib
from typing import NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Reading, encode
from coema_desktop.play.desk import Desk
from coema_desktop.play.field_view import FieldView
from coema_desktop.play.players_view import PlayersView
from coema_desktop.rules.registry import DEFAULT_SYSTEM

SETTING = "window.tv.paused"


class Paused(NamedTuple):
    view: PlayersView
    field: FieldView | None


def keep(desk: Desk, paused: Paused | None) -> None:
    if paused or desk.setting(SETTING):
        with contextlib.suppress(UserError):  # a full disk is reported when real work is saved
            desk.set_setting(SETTING, encode(paused))


def recall(desk: Desk) -> Paused:
    """Raises `UserError` if nothing sound was kept."""
    return Reading(DEFAULT_SYSTEM, stored=True).read(Paused, desk.setting(SETTING))

"""The usual consequences of a fumble."""

from functools import partial

from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.hands import Wield
from coema_desktop.rules.master import Afflict

FUMBLE_PENALTY = -3


def consequences(figure: Figure) -> list[tuple[str, Action]]:
    suffer = partial(Afflict, on=figure.id, modifier=FUMBLE_PENALTY)
    return [
        (_("−3 to defence this round"), suffer(name=_("Off guard"), scope="defence", rounds=0)),
        (_("−3 to attacks next round"), suffer(name=_("Off balance"), scope="attack", rounds=2)),
        (_("Falls: −3 to everything for a round"), suffer(name=_("On the ground"), rounds=1)),
        *([(_("Drops the weapon"), Wield(by=figure.id))] if figure.weapon_in_hand else []),
    ]

"""What a mage can do about a spell's ritual on this turn."""

from dataclasses import replace
from typing import Literal

from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.casting import AbandonRitual, BeginRitual, Cast
from coema_desktop.rules.coema.figure import Ritual
from coema_desktop.rules.coema.magic.rituals import CarryOn, rounds_left
from coema_desktop.rules.field import Point
from coema_desktop.ui.widgets import Option

Way = Literal["begin", "carry_on", "now", "prepared", "abandon"]


def way_options(ritual: Ritual, begun: bool) -> list[Option]:
    """The usual one comes first."""
    left = rounds_left(ritual)
    haste = _("Each round skipped makes the control harder by 1. Skipped now: {rounds}").format(rounds=left)
    hasty = Option("now", _("Cut short") if begun else _("At once"), tip=haste)
    if not begun:
        return [
            Option("begin", _("Ritual"), tip=_("Rounds of ritual: {rounds}").format(rounds=left)),
            hasty,
            Option("prepared", _("Prepared"), tip=_("The whole ritual was done beforehand.")),
        ]
    abandon = Option("abandon", _("Abandon"), tip=_("It costs nothing, and the turn is still to play."))
    if left:
        return [Option("carry_on", _("Carry on")), hasty, abandon]
    return [Option("now", _("Cast")), Option("carry_on", _("Hold")), abandon]


def way_verb(way: Way, ritual: Ritual) -> str:
    return {
        "begin": _("Begin the ritual"),
        "carry_on": _("Carry on the ritual") if rounds_left(ritual) else _("Hold the spell"),
        "abandon": _("Abandon the ritual"),
    }.get(way, _("Cast!"))


def way_of(action: Action | None) -> Way | None:
    """For a proposed action."""
    ways: dict[str, Way] = {
        "cast": "now",
        "ritual": "begin",
        "carry_on": "carry_on",
        "abandon_ritual": "abandon",
    }
    return ways.get(action.do) if action else None


def way_action(way: Way, cast: Cast, ritual: Ritual, at: Point | None = None) -> Action:
    """`at` is where the master has put its area."""
    actions: dict[Way, Action] = {
        "begin": BeginRitual(by=cast.by, spell=cast.spell, difficulty=cast.difficulty, at=at),
        "carry_on": CarryOn(by=cast.by, at=None if at == ritual.at else at),
        "now": replace(cast, rounds_skipped=rounds_left(ritual)),
        "prepared": cast,
        "abandon": AbandonRitual(by=cast.by),
    }
    return actions[way]

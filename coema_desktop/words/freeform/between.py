"""Our rules for the time between fights, which none of the freeform games' texts covers."""

from coema_desktop.i18n import _
from coema_desktop.rules.freeform.rest import Recovery
from coema_desktop.words.common import system_name
from coema_desktop.words.reference.topics import Block, Topic, ruling


def healing_rule(rates: Recovery, night: bool, penalties: bool) -> str:
    if not night:
        return _("Each full hour heals {percent}% of the hit points, rounded up.").format(percent=rates.hour)
    told = _("A night with no watch heals {percent}% of the hit points, rounded up.").format(
        percent=rates.night
    )
    eased = _("It takes {points} off a lasting penalty.").format(points=rates.penalty)
    return f"{told} {eased}" if penalties else told


def between_fights(game: str, title: str, *own: Block, penalties: bool = False) -> Topic:
    healing = [healing_rule(Recovery(), night, penalties) for night in (False, True)]
    healing.append(_("These rates are ours, and the Rest dialog changes them."))
    shared = (
        " ".join(healing),
        _(
            "A condition with no duration can outlast its fight. It stays on the sheet, and begins the "
            "next fight, until the master ends it there or during a rest."
        ),
        _("A sheet has gold. Foes who fell or surrendered can be searched for it, and for their gear."),
    )
    # Several games have these rulings, so in a list of them each says whose it is.
    return Topic(f"{game}.between", title, *(ruling(f"{system_name(game)}: {text}") for text in shared), *own)

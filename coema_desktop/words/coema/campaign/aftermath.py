"""The loot and the suggested marks, as the master is offered them."""

from typing import TYPE_CHECKING

from coema_desktop.i18n import _
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.words.coema import names
from coema_desktop.words.goods import gear_name

if TYPE_CHECKING:
    from coema_desktop.rules.coema.campaign.loot import Pile
    from coema_desktop.rules.coema.campaign.marks import Suggestion


def pile_name(pile: "Pile") -> str:
    match pile.kind:
        case "gold":
            return _("Gold coins")
        case "weapon":
            return names.weapon_name(pile.id)
        case "shield":
            return names.shield_name(pile.id)
        case "armour":
            return gear_name(f"armour:{pile.sources[0].part}:{pile.id}")
    return pile.id


def reason_for(suggestion: "Suggestion", fight: CoemaFight) -> str:
    if suggestion.foe:
        return _("beat {name}").format(name=fight.name_of(suggestion.foe))
    if spell := suggestion.mark.spell:
        text = _("cast {spell} at difficulty {difficulty}")
        return text.format(spell=names.spell_name(spell), difficulty=suggestion.difficulty)
    return _("passed a check at difficulty {difficulty}").format(difficulty=suggestion.difficulty)

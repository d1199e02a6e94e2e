"""A character's history in sentences."""

from coema_desktop.i18n import N_, _
from coema_desktop.rules.coema.character import Deed
from coema_desktop.words.clock import duration
from coema_desktop.words.history import common_deed_text
from coema_desktop.words.history import deed_date as deed_date
from coema_desktop.words.speaker import Speaker

_DEEDS = {
    "fight": N_("Fights in {name} (rounds: {rounds}), and comes out with {left} of {of} HP"),
    "fell": N_("Falls in {name}"),
    "gold": N_("Gold coins from the loot: {count}"),
    "mark": N_("Earns a mark: {skill}"),
    "rest": N_("Rests for {time}: +{will} VOL"),
    "nights": N_("Nights of rest: {nights} (+{healed} HP, +{will} VOL)"),
    "sets_out": N_("An adventure begins"),
    "adventure": N_("The adventure {name} begins"),
    "returns": N_("The adventure ends (marks: {marks}, to the reserve: {saved})"),
    "advance": N_("{skill} rises to {rank}"),
    "bought": N_("{skill} rises to {rank}, for {cost} from the reserve"),
    "granted": N_("The master grants a first rank: {skill}"),
    "profession": N_("Learns a new profession: {name}"),
    "reputation": N_("Reputation among {name}: {score}"),
    "rank_by_hand": N_("Changed by hand: {skill} from {old} to {new}"),
    "characteristic_by_hand": N_("Changed by hand: {id} from {old} to {new}"),
}


def deed_text(deed: Deed) -> str:
    if deed.code not in _DEEDS:
        return common_deed_text(deed, Speaker())
    details = dict(deed.details)
    if isinstance(minutes := details.get("minutes"), int):
        details["time"] = duration(minutes)
    if "name" in details:  # in the quotation marks of the language
        details["name"] = _("“{name}”").format(name=str(details["name"]).removeprefix("“").removesuffix("”"))
    return Speaker().fill(_DEEDS[deed.code], details)

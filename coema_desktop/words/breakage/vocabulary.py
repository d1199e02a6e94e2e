"""What item breakage adds to every rule set's log. A save's `{sum}` is filled in by its card."""

from coema_desktop.i18n import N_, _
from coema_desktop.words.breakage.names import location_name, substance_name, thing_name
from coema_desktop.words.vocabulary import Line, Vocabulary, told

_SAVE = N_("{thing} ({substance})\n{sum}")
_OWN_SAVE = N_("{thing}, its own save\n{sum}")

VOCABULARY = Vocabulary(
    events={
        "breakage": Line(N_("Item breakage")),
        "victim": Line("{who}"),
        "spared": Line(N_("{who} made a save, and risks nothing")),
        "unhurt": Line(N_("{who} lost no hit points, and risks nothing")),
        "nothing_to_break": Line(N_("{who} has nothing to break")),
        "picks": Line(N_("Picks: d3 [{face}]")),
        "picks_further": Line(N_("Picks: d3 [{face}] + {steps} for the height = {total}")),
        "picks_exhausted": Line(N_("Nothing is left to pick")),
        "pick": Line("d{sides} [{face}] {location}: {thing}"),
        "pick_among": Line("d{sides} [{face}] {location}, d{among} [{which}]: {thing}"),
        "pick_again": Line(
            N_("d{sides} [{face}] {location}, d{among} [{which}]: already picked, roll again")
        ),
        "pick_spent": Line(N_("d{sides} [{face}] {location}: already picked, roll again")),
        "pick_empty": Line(N_("d{sides} [{face}] {location}: no item")),
        "held_at_risk": Line(N_("{thing}, in the hand: d100 [{face}] within {chance}%, at risk")),
        "held_clear": Line(N_("{thing}, in the hand: d100 [{face}] over {chance}%, safe")),
        "item_safe": Line(N_("{thing} ({substance}): it cannot fail")),
        "item_save_made": Line(_SAVE, N_("Holds"), "good"),
        "item_save_failed": Line(_SAVE, N_("Gives way"), "harm"),
        "own_save_made": Line(_OWN_SAVE, N_("Holds"), "good"),
        "own_save_failed": Line(_OWN_SAVE, N_("Gives way"), "harm"),
        "seepage": Line(N_("{thing}, seepage: d100 [{face}] against {chance}%")),
        "contents_safe": Line(N_("{thing}: the contents are safe")),
        "contents_at_risk": Line(N_("{thing}: the contents have to save")),
        "armour_unharmed": Line(N_("{thing}: no damage, so no points to lose")),
        "armour_worn": Line(N_("{thing} loses points: {points}"), "{left}/{of}", "harm"),
        "armour_dented": Line(
            N_("{thing} loses points: {points}\n{dice}d3 [{faces}]"), "{left}/{of}", "harm"
        ),
        "item_broken": told("{who}: {thing}", N_("In pieces"), "harm"),
    },
    purposes={
        "breakage_picks": N_("Number of picks"),
        "breakage_location": N_("Location on the body"),
        "breakage_item": N_("Which item"),
        "in_hand": N_("Risk to what is held"),
        "seepage": N_("Seepage"),
        "armour_loss": N_("Armour points lost"),
    },
    sources={
        "height": N_("Height"),
        "violence": N_("Damage"),
        "soft_ground": N_("Soft ground"),
        "inner_plane": N_("Inner plane"),
        "attacker_size": N_("Attacker’s size"),
        "magic_value": N_("Magic"),
        "lost_edge": N_("Lost edge"),
        "container": N_("Container"),
    },
    namers={
        "thing": lambda id, sheet: thing_name(id, sheet),
        "substance": lambda id, _sheet: substance_name(id).lower(),
        "location": lambda id, _sheet: location_name(id),
        "item_save": lambda id, sheet: _("Save of: {thing}").format(thing=thing_name(id, sheet)),
        "own_save": lambda id, sheet: _("Own save of: {thing}").format(thing=thing_name(id, sheet)),
    },
)

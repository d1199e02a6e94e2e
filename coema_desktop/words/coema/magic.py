"""Words for realms, scrolls, potions, magic items and elementals."""

from coema_desktop.i18n import N_
from coema_desktop.words.naming import Names
from coema_desktop.words.vocabulary import Line, Vocabulary, told

elemental_name = Names(
    fire=N_("Fire elemental"),
    air=N_("Air elemental"),
    water=N_("Water elemental"),
    earth=N_("Earth elemental"),
)
duty_name = Names(command=N_("Obedience"), absorb=N_("Absorption"))

VOCABULARY = Vocabulary(
    events={
        "ritual_goes_on": Line(
            N_("{who} carries on the ritual of {spell}: round {round} of {of}"),
            public=N_("{who} carries on a ritual"),
        ),
        "ritual_held": Line(N_("{who} holds {spell} ready"), public=N_("{who} carries on a ritual")),
        "scroll_read": Line(
            N_("{who} reads a scroll of {spell}, which is destroyed"), public=N_("{who} reads a scroll")
        ),
        "potion_drunk": Line(N_("{who} drinks a potion of {spell}"), public=N_("{who} drinks a potion")),
        "potion_given": Line(
            N_("{who} gives {other} a potion of {spell}"), public=N_("{who} gives {other} a potion")
        ),
        "potion_sickens": told(N_("The potion sickens {who}, and has no other effect"), tone="harm"),
        "item_mastered": told(N_("{who} masters the item: {named}"), N_("Success"), "good"),
        "item_even": told(N_("Neither will gives way: {named}")),
        "item_prevails": told(N_("The item’s will overcomes {who}: {named}"), tone="magic"),
        "scroll_written": Line(N_("{hours} h of writing: a scroll of {spell}"), N_("Scroll"), "good"),
        "scroll_spoiled": Line(N_("{hours} h of writing, and the scroll is spoiled")),
        "potion_brewed": Line(N_("{hours} h of brewing: a potion of {spell}"), N_("Doses: {doses}"), "good"),
        "brew_spoiled": Line(N_("{hours} h of brewing, and not one dose")),
        "brew_unmade": Line(N_("The brewing never begins")),
        "circle_drawn": Line(
            N_("A circle {metres} m round, of radius {radius} m"), public=N_("{who} attempts a summoning")
        ),
        "summoned": Line(
            N_("{who} answers {other}, with {score} in each characteristic"),
            "{duty}",
            "magic",
            N_("{who} answers the call"),
        ),
        "ordered": Line(
            N_("{who} is given an order: {text}"),
            N_("Words: {left}"),
            "magic",
            N_("{who} is given an order"),
        ),
        "quenched": told(N_("{who} is overwhelmed by its opposite: {realm}")),
        "clash": told(N_("{who} clashes with {other}")),
        "might": Line(N_("Characteristics in all: {own} against {its}")),
    },
    purposes={
        "stomach": N_("Resist poison"),
        "brew": N_("Potion making"),
        "own_will": N_("Will"),
        "item_will": N_("The item’s will"),
    },
    namers={"elemental": lambda id, _sheet: elemental_name(id), "duty": lambda id, _sheet: duty_name(id)},
)

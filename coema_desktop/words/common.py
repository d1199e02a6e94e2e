"""Words for what every rule set shares."""

from coema_desktop.i18n import N_
from coema_desktop.words.breakage import vocabulary as breakage
from coema_desktop.words.fields import fields_in_words
from coema_desktop.words.game import NamesOfAllGames, words_of
from coema_desktop.words.naming import Names
from coema_desktop.words.vocabulary import Line, Vocabulary, told

side_name = Names(party=N_("Party"), foes=N_("Foes"))
system_name = NamesOfAllGames(lambda game: {game: words_of(game).name})
outcome_name = Names(
    success=N_("Success"),
    failure=N_("Failure"),
    fumble=N_("Fumble"),
    resisted=N_("Resisted"),
    backlash=N_("Backlash"),
    unread=N_("To be looked up"),
)
stance_name = Names(surprised=N_("Surprised"), fled=N_("Fled"), surrendered=N_("Surrendered"))
scope_name = Names(
    all=N_("Every roll"), attack=N_("Attack"), defence=N_("Defence"), initiative=N_("Initiative")
)

VOCABULARY = breakage.VOCABULARY | Vocabulary(
    events={
        "round": told(N_("Round {number}")),
        "next_round": Line(N_("Round {number}")),
        "turn_ended": Line(N_("{who} ends the turn")),
        "waits": told(N_("{who} waits")),
        "reordered": Line(N_("{who} moves to place {place} in the order")),
        "joins": told(N_("{who} joins the fight")),
        "leaves": told(N_("{who} leaves the fight")),
        "edited": Line(N_("The sheet of {who} is edited: {fields}")),
        "changes_side": Line(N_("{who} changes side: {side}")),
        "hides": Line(N_("{who} is hidden from the players")),
        "appears": Line(N_("{who} comes into the players’ sight")),
        "aliased": Line(N_("The players know {who} as “{alias}”")),
        "revealed": told(N_("“{alias}” turns out to be {who}")),
        "fighting": told(N_("{who} is back in the fight")),
        "surprised": told(N_("{who} is taken by surprise and loses the turn")),
        "fled": told(N_("{who} flees")),
        "surrendered": told(N_("{who} surrenders")),
        "condition": Line(N_("{who} gets a condition: {name}")),
        "condition_ended": Line(N_("{who}: “{name}” ends")),
        "note": Line("{text}"),
        "cancelled": Line("{text}"),
        "corrected": Line(N_("Corrected. It had: {text}")),
        "replayed": Line(N_("Changed by an earlier correction")),
        "public_note": told("{text}"),
        "options_changed": Line(N_("The rules’ options are changed")),
        "placed": Line(N_("{who} is put on the field")),
        "unplaced": Line(N_("{who} is taken off the field")),
        "changes_place": Line(N_("{who} moves {metres} m")),
        "shifts": Line(N_("{who} moves a step")),
        "takes_cover": Line(N_("{who} has cover {cover}")),
        "leaves_cover": Line(N_("{who} has no cover now")),
        "in_area": Line(N_("{who} is within the area")),
        "map_changed": Line(N_("The map is changed")),
        "fight_ended": told(N_("The fight is over")),
        "takes_gold": told(N_("{who} takes {count} gold coins from {other}"))._replace(
            cases=("count", {1: N_("{who} takes a gold coin from {other}")})
        ),
        "takes_item": told(N_("{who} takes from {other}: {named} × {count}"))._replace(
            cases=("count", {1: N_("{who} takes from {other}: {named}")})
        ),
        "finds_gold": told(N_("{who} finds gold: {count}")),
        "finds_item": told(N_("{who} finds: {thing} × {count}"))._replace(
            cases=("count", {1: N_("{who} finds: {thing}")})
        ),
        "luck_spent": Line(N_("{who} spends luck: {points}"), tone="luck"),
        "luck_ran_out": Line(N_("Luck does not answer {who}"), tone="luck"),
        "dies": told(N_("{who} dies"), N_("Dead"), "harm"),
    },
    purposes={
        "initiative": N_("Initiative"),
        "attack": N_("Attack"),
        "defence": N_("Defence"),
        "damage": N_("Damage"),
        "check": N_("Check"),
    },
    sources={
        "modifier": N_("Modifier"),
        "luck": N_("Luck"),
        "defence": N_("Defence"),
        "wounds": N_("Wounds"),
    },
    namers={
        "fields": lambda id, _sheet: fields_in_words(id),
        "named": lambda id, _sheet: id,
        "side": lambda id, _sheet: side_name(id),
    },
)

"""Words for what happens between fights."""

from coema_desktop.i18n import N_
from coema_desktop.words.numbers import parse_number, signed
from coema_desktop.words.vocabulary import Line, Vocabulary, told


def _score(text: str, _sheet: object) -> str:
    try:
        return signed(parse_number(text))
    except ValueError:
        return text


VOCABULARY = Vocabulary(
    events={
        "weapon_found": Line(N_("{who} picks up: {weapon}")),
        "weapon_lost": Line(N_("{who} loses: {weapon}")),
        "missiles_found": Line(
            N_("{who} recovers {found} of {spent}: {named}"),
            cases=("found", {0: N_("{named}: {who} recovers none")}),
        ),
        "takes_weapon": told(N_("{who} takes from {other}: {weapon}")),
        "takes_armour": told(N_("{who} takes from {other}: {material} ({part})")),
        "takes_shield": told(N_("{who} takes the shield of {other}")),
        "marked": Line(N_("{who} gets a mark: {skill}"), tone="good"),
        # What follows is reported under each character's name.
        "restored_by_d3": Line("d3 [{face}] · {id} → {left}", "+{points} {id}", "good"),
        "restored_by_d4": Line("d4 [{face}] ÷ 2 · {id} → {left}", "+{points} {id}", "good"),
        "not_restored": Line(N_("d4 [{face}] ÷ 2 · {id}: nothing returns")),
        "healed_by_d4": Line("d4 [{face}] ÷ 2 · {part} → {left}/{of}", N_("+{points} HP"), "good"),
        "not_healed": Line(N_("d4 [{face}] ÷ 2 · {part}: no better")),
        "keeps_watch": Line(N_("Keeps watch, so no wound heals")),
        "sleeps_on": Line(N_("Sleeps on until woken")),
        "hour_begun": Line(N_("More VOL returns in {minutes} min")),
        "luck_rolled": Line(N_("Luck is rolled in secret"), tone="luck"),
        "advances": Line(N_("{skill}: {dice} is above {rank}"), "{rank} → {to}", "good"),
        "to_reserve": Line(N_("{skill}: {dice} is not above {rank}"), N_("Reserve {reserve}"), "luck"),
        "idle_mark": Line(N_("{skill} is at 0, and does not roll"), N_("Reserve {reserve}"), "luck"),
    },
    namers={"score": _score},
)

"""A forecast's results, and what it takes for granted."""

from coema_desktop.i18n import N_, _, language, ngettext, pgettext
from coema_desktop.rules.fight import PARTY, AnyFight
from coema_desktop.rules.forecast.tactics import MOST_ROUNDS, Tactics, sides_of
from coema_desktop.rules.forecast.tally import Tally
from coema_desktop.rules.forecast.verdict import Verdict, verdict
from coema_desktop.words.common import side_name
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.naming import Names
from coema_desktop.words.numbers import number
from coema_desktop.words.speaker import vocabulary_of

style_name = Names(table=N_("As at the table"), best=N_("Best tactics"), plain=N_("Plain tactics"))
flight_name = Names(
    never=N_("Nobody flees"),
    beasts=N_("Beasts, once badly hurt"),
    hurt=N_("Any foe, once badly hurt"),
    half=N_("All, once half are down"),
)
verdict_meaning = Names(
    easy=N_("Victory is all but sure, and a death is unlikely."),
    fair=N_("Victory is likely, though it may have its price."),
    hard=N_("The fight may well be lost, or cost a life."),
    deadly=N_("Expect a death, or a defeat."),
)
_NO_LUCK = N_("No luck is spent, fumbles have no consequence, and nobody finishes off the fallen.")
_AT_THE_TABLE = (
    N_("Everybody does what the window proposes, as if you pressed Enter at every turn."),
    N_("Figures start from where they stand, and keep to the weapons that you last chose for them."),
    _NO_LUCK,
)


def verdict_name(verdict: Verdict) -> str:
    return {
        "easy": pgettext("fight", "Easy"),
        "fair": pgettext("fight", "Fair"),
        "hard": pgettext("fight", "Hard"),
        "deadly": pgettext("fight", "Deadly"),
    }[verdict]


def thousands(count: int) -> str:
    return f"{count:,}".replace(",", "." if language() == "it" else ",")


def simulations(runs: int) -> str:
    return ngettext("{count} simulation", "{count} simulations", runs).format(count=thousands(runs))


def with_margin(tally: Tally, share: float) -> str:
    return f"{percent(share, 1)} ± {number(max(0.1, round(100 * tally.margin(share), 1)))}"


def usual_length(tally: Tally) -> str:
    """The middle half of the fights."""
    low, high = tally.rounds_within(0.25), tally.rounds_within(0.75)
    return str(low) if low == high else f"{low}–{high}"


def mean_length(tally: Tally) -> str:
    return _("{rounds} rounds on average").format(rounds=number(round(tally.mean_rounds, 1)))


def wins_caption(side: str) -> str:
    return _("the party wins") if side == PARTY else _("victory: {side}").format(side=side_name(side))


def ganging_up(fight: AnyFight, tally: Tally) -> str:
    return _("Ganging up: an ally dies {loss}").format(loss=percent(tally.loss(sides_of(fight)[0])))


def assumptions(tactics: Tactics, system: str) -> list[str]:
    own = _AT_THE_TABLE if tactics.style == "table" else vocabulary_of(system).tactics.get(tactics.style)
    lines = list(map(_, own)) if own else _coema_assumptions(tactics)
    return [*lines, _("After {rounds} rounds it is a draw.").format(rounds=MOST_ROUNDS)]


def _coema_assumptions(tactics: Tactics) -> list[str]:
    lines = [
        _("Everybody attacks the torso of the first enemy, with their first weapon and the default defence.")
    ]
    if tactics.style == "best":
        lines = [
            _("The party gangs up on one foe at a time; each foe takes its own opponent.")
            if tactics.spread
            else _("Each side gangs up on the enemy who is most dangerous and easiest to fell."),
            _("Everybody picks the best weapon, strike, part and defence, and shares the parry."),
            _(
                "Until the sides meet there are only missiles and spells. "
                "Then whoever is left in peace may shoot from 5 m, with cover 5."
            ),
            _(
                "Mages cut a ritual short when it pays. A fireball takes three foes, or one in a melee. "
                "Scrolls and potions are not used."
            ),
        ]
    return [*lines, _(_NO_LUCK)]


def outlook_lines(fight: AnyFight, tally: Tally) -> list[str]:
    sides = sides_of(fight)
    wins = [(side_name(side), with_margin(tally, tally.win(side))) for side in sides]
    if tally.wins[None]:
        wins.append((pgettext("fight", "Draw"), with_margin(tally, tally.win(None))))
    deaths = [(c.name, percent(tally.death(id), 1)) for id, c in fight.combatants.items()]
    width = max(len(name) for name, _value in wins + deaths) + 2
    judged = verdict(tally, sides[0])
    return [
        f"{verdict_name(judged)}: {verdict_meaning(judged)}",
        f"{simulations(tally.runs)}, {mean_length(tally)}",
        _("Chance to win"),
        *(f"  {name:<{width}}{value}" for name, value in wins),
        _("Chance to die"),
        *(f"  {name:<{width}}{value}" for name, value in deaths),
    ]

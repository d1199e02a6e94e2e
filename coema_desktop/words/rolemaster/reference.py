"""The melee round of Rolemaster, in our words."""

from coema_desktop.i18n import _
from coema_desktop.rules.rolemaster.declarations import COSTS, LEAST_ATTACK, PACING, WHOLE
from coema_desktop.words.common import system_name
from coema_desktop.words.freeform.between import between_fights
from coema_desktop.words.numbers import signed
from coema_desktop.words.reference.topics import (
    Book,
    Chapter,
    Formula,
    Table,
    Topic,
    compile_book,
    ours,
    ruling,
)
from coema_desktop.words.rolemaster import deed_name, effect_name, phase_name


def book() -> Book:
    topics = [_round(), _attacks(), _criticals(), _tables(), _between()]
    name = system_name("rolemaster")
    return compile_book("rolemaster", name, Chapter(name, topics))


def _round() -> Topic:
    costs = [
        [deed_name("attack"), f"{LEAST_ATTACK}–{WHOLE}%"],
        *([deed_name(kind), f"{cost}%"] for kind, cost in COSTS.items()),
        [deed_name("move"), _("its share of the pace")],
        [deed_name("manoeuvre"), _("as declared")],
    ]
    return Topic(
        "rolemaster.round",
        _("Rolemaster: the round"),
        _("Declare up to three actions, one in each phase and 100% in all, and how much OB parries."),
        Formula(_("Initiative = 2d10 + quickness + modifiers")),
        _(
            "The same order is then followed in each phase. An action can be changed until it begins. "
            "A parry is part of an attack action, which can no longer be changed once the parry has "
            "met a blow."
        ),
        Table(
            [_("Phase"), _("Modifier"), _("Most movement")],
            [[phase_name(id), signed(p.modifier), f"{p.most_movement}%"] for id, p in PACING.items()],
        ),
        Table([_("Action"), _("Activity")], costs),
        ruling(_("On equal initiative the higher quickness goes first, and then whoever joined earlier.")),
        ruling(
            _(
                "One who is stunned or must parry may declare a parry and nothing else. Giving up an "
                "attack before its parry has met a blow gives up the parry too."
            )
        ),
    )


def _attacks() -> Topic:
    return Topic(
        "rolemaster.attacks",
        _("Rolemaster: attacks"),
        Formula(
            _("Row = d100 + OB − own parry + phase − (100 − activity) + position − DB − the foe’s parry.")
        ),
        _(
            "The flank gives +15 and the rear +35. A parry lasts the whole round, but only against "
            "the melee attacks of the foe that it was declared on. With all your OB in it, you still "
            "attack at 0."
        ),
        _("The column is the target’s armour type."),
        _("“-” is a miss, “7” seven hits, “12BS” twelve hits and a B slash."),
        _(
            "The bare die can be a fumble, within the weapon’s range. A double of its breakage numbers "
            "calls for a check, which is left to the master."
        ),
        _(
            "A cell such as “9C” names no type of critical: it takes the table’s or the weapon’s, or "
            "else the master is asked."
        ),
        ruling(
            _(
                "From 96 up the die is rolled again and added, for as long as that repeats. The row is at "
                "most 150."
            )
        ),
        ruling(_("S is slash, K krush and P puncture, although the tutorial once calls S krush.")),
        ruling(
            _(
                "A severity above E, as in “21FP”, is rolled as one E critical, with a reminder that your "
                "book adds more."
            )
        ),
        ruling(_("A weapon’s strength plays no part in its save against breaking.")),
    )


def _criticals() -> Topic:
    effects = {
        "hits": ("+6H", _("so many more hits")),
        "stunned": (
            _("{rounds} stunned").format(rounds=3),
            _("no attack; at most half the OB parries; manoeuvres at −50"),
        ),
        "no_parry": (_("{rounds} no parry").format(rounds=1), _("no parry; manoeuvres at −75")),
        "must_parry": (
            _("{rounds} must parry").format(rounds=2) + " (−20)",
            _("a parry must be declared, perhaps at a penalty"),
        ),
        "bleeding": (_("{points} bleeding").format(points=4), _("so many hits each round, until treated")),
        "penalty": ("2 (−40)", _("on attacks and manoeuvres; with no rounds, until healed")),
        "bonus": ("2 (+10)", _("for the attacker; with no rounds, for one")),
    }
    return Topic(
        "rolemaster.criticals",
        _("Rolemaster: criticals"),
        _("A second d100, never open-ended, is read on the critical’s table, under its severity."),
        Table(
            [_("Effect"), _("Written"), _("Meaning")],
            [[effect_name(id), *both] for id, both in effects.items()],
        ),
        ruling(
            _(
                "An effect with no number counts as 1. It starts at once, and then lasts its number of "
                "rounds after the present one."
            )
        ),
        ruling(
            _(
                "Effects of one kind add up: the rounds of a state, and the amounts of penalties, each of "
                "which keeps its own duration."
            )
        ),
        ruling(
            _(
                "An effect also cuts a parry that is already declared, and the OB put into it stays spent. "
                "A parry is at most OB − penalties."
            )
        ),
        ruling(_("Whoever must parry puts at least half the OB into it, as far as other effects allow.")),
        ruling(
            _(
                "Bleeding is taken as a round starts, before initiative. Penalties and bonuses do not touch "
                "initiative."
            )
        ),
        ruling(_("Stunned and unable to parry, a figure manoeuvres at −75, not at both penalties.")),
        ruling(_("A figure that cannot parry may still attack.")),
        ruling(
            _(
                "The fallen go on bleeding, and die of it once they have lost twice their hits, blows "
                "included."
            )
        ),
        ruling(
            _(
                "A critical’s text stays on its victim. One that knocks down leaves 0 hits. One that "
                "kills after some rounds leaves the victim down until then, and any healing saves them."
            )
        ),
        ruling(
            _(
                "The master chooses among a critical’s alternatives. Odds and forecasts take them as "
                "equally likely."
            )
        ),
    )


def _tables() -> Topic:
    return Topic(
        "rolemaster.tables",
        _("Rolemaster: your tables"),
        _(
            "Import them with “Tables…”, on a Rolemaster sheet or in a fight. Without a table, the fight "
            "tells you what to look up, and you type what the book says."
        ),
        _(
            "A weapon’s CSV has the header “name,20,19,…,1” and a row for each result or range. A "
            "critical’s has “name,A,B,C,D,E”, and each cell ends with its effects, as they are written "
            "under Criticals. The JSON of Foundry’s Rolemaster system is read too."
        ),
        ruling(
            _(
                "A total below a table’s lowest row misses. One that falls in a gap takes the nearest row "
                "below."
            )
        ),
        ours(_("The practice tables are invented, and are no part of Rolemaster.")),
    )


def _between() -> Topic:
    return between_fights(
        "rolemaster",
        _("Rolemaster: between fights"),
        ruling(
            _(
                "Help stops bleeding and saves the dying: after as many rounds as the master says when the "
                "fight ends, or at once during a rest. Injuries leave the sheet when hits and penalty "
                "have healed."
            )
        ),
        ruling(_("A weapon that changes hands starts with an OB of 0.")),
        ruling(
            _("A check is an open-ended d100 plus its bonus, and usually needs 101. A missing skill adds 0.")
        ),
        penalties=True,
    )

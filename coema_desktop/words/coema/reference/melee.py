"""Each way to attack and to defend."""

from coema_desktop.i18n import _
from coema_desktop.rules.coema.gear import SHIELD_POINTS
from coema_desktop.rules.coema.ranged import HARMLESS_BEYOND, SHIELD_COVER
from coema_desktop.words.coema.names import defence_name
from coema_desktop.words.coema.reference import tables
from coema_desktop.words.reference.topics import Chapter, Formula, Table, Topic, ours, ruling


def chapter() -> Chapter:
    topics = (_melee, _defence, _parry, _shield, _punch, _grapple, _beasts, _throwing, _shooting)
    return Chapter(_("Attack and defence"), [topic() for topic in topics])


def _melee() -> Topic:
    return Topic(
        "coema.melee",
        _("Melee attacks"),
        Formula(_("Attack = d10 + weapon skill + strike + aiming + modifier")),
        tables.strikes(),
        _(
            "If you fumble, the target does not even roll. Otherwise you hit by beating its "
            "defence. The wound table gives the damage, which the strike then adjusts, "
            "never below 0."
        ),
        tables.damage(),
    )


def _defence() -> Topic:
    ways = {
        "parry": _("A share of your skill with the weapon in hand."),
        "shield": _("What is left of the shield’s bonus."),
        "dodge": _(
            "PRO. Beasts dodge, and so can anyone attacked with fangs or claws. An option "
            "lets everybody dodge."
        ),
        "brace": _("Nothing. It is all that the unconscious and the held can do."),
    }
    return Topic(
        "coema.defence",
        _("Defending"),
        Formula(_("Defence = d10 + the part’s armour + one of these")),
        Table([_("Defence"), _("What it adds")], [[defence_name(id), adds] for id, adds in ways.items()]),
        ruling(_("With no weapon in hand, you can dodge.")),
        ruling(_("A missile weapon cannot parry, so with one in hand you can dodge.")),
    )


def _parry() -> Topic:
    return Topic(
        "coema.parry",
        _("Parrying several foes"),
        _("Against more than one attacker, your weapon skill has to be shared among them."),
        ruling(
            _(
                "The parry skill is a pool that refills each round. At an attacker’s first blow "
                "you name a share of what is left. Its other blows in that round meet the same "
                "share, or your present skill if that has become lower."
            )
        ),
        ruling(
            _(
                "The window proposes equal shares among the foes that you face. An encounter "
                "file that names no share uses all that is left."
            )
        ),
        ruling(_("Parrying with a share of 0 is bracing, and risks no fumble.")),
        ruling(_("A fumbled parry adds none of your skill: only the die and the armour count.")),
    )


def _shield() -> Topic:
    return Topic(
        "coema.shield",
        _("Blows on a shield"),
        _(
            "When you defend with a shield, the shield takes the damage, and each point "
            "lowers its bonus by one. It is broken once it has taken {points}."
        ).format(points=SHIELD_POINTS),
        tables.shields(),
        ruling(_("Damage beyond what breaks the shield wounds the part that was aimed at.")),
    )


def _punch() -> Topic:
    return Topic(
        "coema.punch",
        _("Punches and knock-outs"),
        Formula(_("d10 + FOR + aiming + modifier, against d10 + PRO")),
        _(
            "A target that is not able rolls a bare d10. The wound table’s points are taken "
            "from VOL; when VOL runs out, the rest wounds the part aimed at."
        ),
        _(
            "A punch that does damage and leaves no VOL is a knock-out, lasting a minute for each "
            "point taken. The victim comes round with 1 VOL."
        ),
        ruling(_("Armour is no help against a punch.")),
        ruling(
            _(
                "What VOL cannot take of a punch wounds the part, as the book’s text has it; "
                "its summary says COS."
            )
        ),
        ruling(
            _(
                "Punches use the wound table, as the book’s summary has it. Its example uses "
                "the plain difference, which is an option."
            )
        ),
        ruling(_("The minutes of a knock-out count only the points of the last blow.")),
        ruling(
            _(
                "The book’s wound penalties are for skills, and FOR is none. By an option, which a new "
                "encounter has on, they also lower FOR: in a punch and on both sides of a grapple as for "
                "a skill of arms and movement, and for fangs and claws as for a skill of movement."
            )
        ),
    )


def _grapple() -> Topic:
    return Topic(
        "coema.grapple",
        _("Grappling"),
        Formula(_("d10 + FOR + modifier, against d10 + FOR")),
        _(
            "Each roll that you win takes the wound table’s points from the target’s VOL, "
            "and then from its COS. If that leaves no VOL, the target is held; if no COS "
            "either, it dies. Nothing happens on a tie."
        ),
        _(
            "The target breaks free by winning a roll, or when you let go. It can act "
            "again, and gets back the VOL that the grapple took, but not the COS."
        ),
        _("An unconscious target rolls a bare d10, and does not wake by winning."),
    )


def _beasts() -> Topic:
    return Topic(
        "coema.beasts",
        _("Beasts, fangs and claws"),
        Formula(_("Rend = d10 + FOR + aiming + modifier")),
        _(
            "The rest goes as in melee, except that there is no kind of strike and no "
            "fumble. The usual answer is a dodge."
        ),
        _("Few animals fight to the end: a bad wound sends them running."),
        ours(_("The bestiary’s people and beasts, and the names of a beast’s six parts.")),
    )


def _obstacles() -> str:
    return _(
        "The target rolls nothing. The obstacles are the part’s armour bonus, any "
        "cover, {shield} for hiding behind a sound shield, and the size of the aiming "
        "penalty (none for a random part), less the modifier."
    ).format(shield=SHIELD_COVER)


def _throwing() -> Topic:
    return Topic(
        "coema.throwing",
        _("Thrown weapons"),
        Formula(_("2d10 + obstacles − skill ≤ FOR")),
        _(
            "A throw carries as many metres as your FOR; at a farther target it fails "
            "without a roll. The damage is the first d10, or as much of it as the part’s "
            "armour lets through."
        ),
        _obstacles(),
        tables.let_through(),
        ruling(
            _(
                "A throw hits on a total of FOR or less, as the book’s text has it; its summary "
                "turns the sign round."
            )
        ),
        ruling(_("A throw, like a shot, can be aimed at a part or left to chance.")),
    )


def _shooting() -> Topic:
    return Topic(
        "coema.shooting",
        _("Missile weapons"),
        Formula(_("d20 + d10 + skill − obstacles ≥ distance in metres")),
        _(
            "Bows, crossbows and javelins do the d10 in damage, or as much of it as the "
            "part’s armour lets through. The book thinks a shot from more than about "
            "{metres} m harmless, and the application warns of it."
        ).format(metres=HARMLESS_BEYOND),
        _obstacles(),
        tables.let_through(),
        ruling(_("A shot whose total equals the distance hits.")),
        ruling(_("Ammunition is counted only for a character whose sheet lists some.")),
    )

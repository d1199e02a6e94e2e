"""Checks, fumbles, luck and wounds."""

from coema_desktop.i18n import _
from coema_desktop.rules.coema.checks import UNSKILLED_PENALTY
from coema_desktop.rules.coema.wounds import BLEEDING
from coema_desktop.rules.cup import LUCK_BONUS
from coema_desktop.words.coema.names import tag_name
from coema_desktop.words.coema.printing.rules import hurt_effects
from coema_desktop.words.coema.reference import tables
from coema_desktop.words.reference.topics import Chapter, Formula, Table, Topic, ruling


def chapter() -> Chapter:
    return Chapter(_("Rolls and wounds"), [_checks(), _fumbles(), _luck(), _wounds(), _death()])


def _checks() -> Topic:
    return Topic(
        "coema.checks",
        _("Checks"),
        Formula(_("d10 + skill or characteristic + modifier ≥ difficulty")),
        _("The master picks the difficulty, from these steps or between them."),
        tables.difficulties(),
        _(
            "A skill that you lack counts as 0. If the story cannot go on without the deed, "
            "the master may let you roll a characteristic instead, with the difficulty "
            "raised by {penalty}. Nobody casts a spell without a rank in spellcasting."
        ).format(penalty=UNSKILLED_PENALTY),
        _("For example, with climbing 4 and an 8 on the die you just get up a wall of difficulty 12."),
    )


def _fumbles() -> Topic:
    return Topic(
        "coema.fumbles",
        _("Fumbles"),
        Formula(_("A natural 1, then d20 > skill")),
        _(
            "Whenever a skill roll’s d10 ends on 1, roll a d20, however good you are. If it "
            "beats your skill you have fumbled, and the master says what follows: perhaps "
            "−3 to defence for the round. If not, the 1 simply counts as 1."
        ),
        ruling(_("Skill checks, melee attacks, parries, a shot’s d10 and casting can be fumbled.")),
        ruling(
            _(
                "In an opposed check the opponent rolls second, and that total is the difficulty. "
                "A fumble by whoever acts ends it at once; an opponent who fumbles loses."
            )
        ),
        ruling(_("The fumble’s d20 must beat the whole skill, even if you were using only a share of it.")),
    )


def _luck() -> Topic:
    return Topic(
        "coema.luck",
        _("Luck points"),
        _(
            "As an adventure begins, the master rolls a d6 for each player and keeps it "
            "secret: those are the player’s luck points."
        ),
        _(
            "After seeing one of your own dice, you may pay one point to reroll it, once, "
            "and as many as you like for +{bonus} each. Luck cannot touch a fumble’s d20, "
            "the roll for a random part or a spell’s damage."
        ).format(bonus=LUCK_BONUS),
        ruling(
            _(
                "Players do not know how much luck they have, so points asked for and not there "
                "do nothing, and the first face stays."
            )
        ),
        ruling(_("A reroll is paid for before any +2.")),
        ruling(
            _(
                "Luck’s +2 raises only the total: a natural 1 is still a 1, and a face that "
                "gives damage gives no more."
            )
        ),
        ruling(_("When throwing, where a low total is good, a luck point is worth −2.")),
    )


def _wounds() -> Topic:
    return Topic(
        "coema.wounds",
        _("Wounds and penalties"),
        _(
            "A part that has lost at least half of its points is hurt, and hampers you. It "
            "never goes below 0."
        ),
        Table([_("Hurt part"), _("Effect")], hurt_effects(lambda tag: f"({tag_name(tag)})")),
        _("A hurt leg halves what PRO is left after the load."),
        ruling(_("A second hurt arm, or a second hurt leg, adds no penalty.")),
        ruling(_("Penalties from different parts are multiplied together, and rounded only at the end.")),
    )


def _death() -> Topic:
    return Topic(
        "coema.death",
        _("Death and lost limbs"),
        _(
            "You die when your head or torso reaches 0. A limb at 0 cannot be used, and the "
            "master may declare it severed. Bleeding then takes {points} points a round "
            "from the torso until someone stops it; the master can change the amount, and "
            "make the head lose points too."
        ).format(points=BLEEDING),
        ruling(
            _(
                "With one arm you cannot use a two-handed weapon, a bow or a shield. With neither, you "
                "can use no weapon, and can neither punch nor start a grapple."
            )
        ),
        ruling(_("Crossbows and javelins need only one arm.")),
        _(
            "At any moment you are able, unconscious, held or dead. You must be able in "
            "order to act, though someone held can struggle to get free."
        ),
    )

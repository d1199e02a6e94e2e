"""The order of a fight, and what all attacks share."""

from coema_desktop.i18n import _
from coema_desktop.rules.coema.options import CoemaOptions
from coema_desktop.words.coema.reference import tables
from coema_desktop.words.reference.topics import Chapter, Formula, Topic, ruling


def chapter() -> Chapter:
    return Chapter(_("Combat"), [_initiative(), _turns(), _double_action(), _aiming(), _damage()])


def _initiative() -> Topic:
    return Topic(
        "coema.initiative",
        _("Rounds and initiative"),
        Formula(_("Initiative = d10 + PRO")),
        _(
            "A round is five to ten seconds of fighting. Everyone who is able or held "
            "rolls, and they act from the highest total down."
        ),
        ruling(
            _("A round is counted as {seconds} seconds, which the master can change.").format(
                seconds=CoemaOptions().round_seconds
            )
        ),
        ruling(
            _("Initiative is rolled anew each round. An option keeps the first roll for the whole fight.")
        ),
        ruling(
            _("On equal initiative the higher PRO goes first, and then whoever joined the fight earlier.")
        ),
    )


def _turns() -> Topic:
    return Topic(
        "coema.turns",
        _("Turns and conditions"),
        _(
            "On your turn you attack, work magic or do whatever else the master allows. You "
            "can also wait, flee or surrender. The master may give anyone a condition: a "
            "name, a modifier and a duration."
        ),
        ruling(_("Waiting moves you to the end of the round.")),
        ruling(_("Surprise costs you that round’s turn.")),
        ruling(_("Changing weapon and making a check do not use up your turn.")),
        ruling(
            _(
                "A condition that lasts some rounds ends in its last round at the place in the order "
                "where it began, whoever has been skipped or is gone."
            )
        ),
    )


def _double_action() -> Topic:
    return Topic(
        "coema.double_action",
        _("Double action"),
        Formula(_("Your initiative ≥ 2 × your opponent’s")),
        _(
            "You are so much quicker that this opponent has to defend twice. If it is your "
            "only foe, you attack twice with your whole skill."
        ),
        _(
            "If you face several, choose: one attack with the whole skill, or two that "
            "divide it, so that 10 might become 7 and 3."
        ),
        ruling(_("To divide your skill between two targets, you must have doubled the initiative of both.")),
        ruling(
            _(
                "Off the field, the foes that you face are the able ones, fighting hand to hand, whose "
                "last attack was on you. If you are alone on your side, you face all who fight hand to "
                "hand."
            )
        ),
    )


def _aiming() -> Topic:
    return Topic(
        "coema.aiming",
        _("Aiming at a part"),
        _(
            "Say which part you attack, and take its penalty. Shots and throws may be left "
            "to a d10 instead, with no penalty. Left and right are the target’s own."
        ),
        tables.aiming(),
    )


def _damage() -> Topic:
    return Topic(
        "coema.damage",
        _("The wound table"),
        _(
            "Take the defence from the attack. At 0 or less the blow misses; otherwise look "
            "up the difference here. Each point of difference past the table adds one of "
            "damage."
        ),
        tables.damage(),
        _(
            "The book offers seasoned masters a deadlier option: skip the table, and take "
            "the difference itself as the damage."
        ),
    )

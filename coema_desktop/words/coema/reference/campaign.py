"""What happens between fights."""

from coema_desktop.i18n import _
from coema_desktop.rules.coema.campaign.marks import NOTABLE
from coema_desktop.rules.coema.character import MOST_MARKS
from coema_desktop.rules.passing_time import HOUR, NIGHT
from coema_desktop.words.reference.topics import Chapter, Formula, Topic, ruling


def chapter() -> Chapter:
    return Chapter(_("Between fights"), [_aftermath(), _rest(), _advancement(), _reputation()])


def _aftermath() -> Topic:
    return Topic(
        "coema.aftermath",
        _("When a fight ends"),
        _(
            "Wounds and lost VOL stay on the sheet. The master shares out the loot, and "
            "gives marks for what was well done."
        ),
        ruling(
            _(
                "Unless the master says otherwise, bleeding stops with the fight, thrown "
                "weapons are found, and so is half the ammunition spent."
            )
        ),
        ruling(_("Only foes who are down or have surrendered are searched. Whole coins are shared evenly.")),
    )


def _rest() -> Topic:
    return Topic(
        "coema.rest",
        _("Rest and recovery"),
        Formula(_("A night: d4 ÷ 2 points for each wounded part, and of INT")),
        Formula(_("An hour: d3 of VOL")),
        _(
            "The night counts only if you sleep it through, without standing watch. Nothing "
            "rises above its maximum. Rest does nothing for the dead, or for a severed "
            "limb."
        ),
        ruling(_("Lost COS comes back overnight, as INT does.")),
        ruling(
            _(
                "A night is {hours} hours. Shorter rests add up to an hour, unless a fight "
                "comes between them."
            ).format(hours=NIGHT // HOUR)
        ),
        ruling(_("Whoever keeps watch heals no wound that night, but does recover VOL.")),
    )


def _advancement() -> Topic:
    return Topic(
        "coema.advancement",
        _("Advancement"),
        _(
            "A success worth remembering, or a bright idea, earns a mark from the master: up to "
            "{marks} on each skill in one adventure. The application suggests one when you pass a "
            "check of difficulty {difficulty} or more, defeat a foe at least your equal in FOR or "
            "weapon skill, or cast a spell at least as difficult as your spellcasting (once for each "
            "spell in each adventure)."
        ).format(marks=MOST_MARKS, difficulty=NOTABLE),
        Formula(_("When the adventure ends, for each mark: d20 > skill gives +1")),
        _(
            "Marks are rolled one after another, against the skill without wounds. One that "
            "fails puts a point into your reserve. Spellcasting rolls more dice as it "
            "grows: d20 up to 10, d20 + d10 up to 20, 2d20 up to 30, 2d20 + d10 up to 40, "
            "and onwards in the same way."
        ),
        Formula(_("From the reserve, +1 costs twice the new rank")),
        _(
            "So riding goes from 4 to 5 for 10 points. Only the master can give you the "
            "first point of a skill. The budgets of creation no longer limit you."
        ),
        ruling(
            _(
                "A foe is beaten by whoever last harmed it with a weapon. The comparison uses "
                "unwounded values."
            )
        ),
        ruling(_("A spell earns its mark even if it was resisted. A skill at 0 takes no mark.")),
        ruling(
            _(
                "Luck is rolled anew at an adventure’s start and lost at its end. None is spent on "
                "rest or advancement."
            )
        ),
    )


def _reputation() -> Topic:
    return Topic(
        "coema.reputation",
        _("Reputation"),
        _(
            "A master who wishes can record what a person or a people thinks of you, from "
            "−10 to +10, and why."
        ),
    )

"""Realms, spells, and the things that mages make and summon."""

from coema_desktop.i18n import _
from coema_desktop.rules.coema.spells import EASIEST_SPELL
from coema_desktop.words.coema.reference import tables
from coema_desktop.words.reference.topics import Chapter, Formula, Topic, ruling


def chapter() -> Chapter:
    return Chapter(
        _("Magic"), [_realms(), _casting(), _spells(), _scrolls_and_potions(), _items(), _elementals()]
    )


def _realms() -> Topic:
    return Topic(
        "coema.realms",
        _("The realms of magic"),
        _(
            "Fire, air, water and earth stand in a ring, so earth borders on fire. A mentor "
            "teaches a new mage one of them, with its first two spells."
        ),
        tables.realms(),
        _(
            "Raising spellcasting 5 above where it started opens a realm next to one of "
            "yours. Light takes all four elements, and shadow is the master’s to give. "
            "Whoever has one of these two can never have the other."
        ),
        ruling(_("Every further 5 ranks of spellcasting open another realm.")),
        ruling(_("The starting rank is the points bought plus the first profession’s gift, and at least 1.")),
        ruling(
            _("Only the first realm teaches its two spells by itself. Light and shadow need no further +5.")
        ),
    )


def _casting() -> Topic:
    return Topic(
        "coema.casting",
        _("Casting a spell"),
        _(
            "First comes the ritual, of difficulty − 10 rounds. You may skip some of them, "
            "at a risk to your control."
        ),
        Formula(_("Casting: d10 + spellcasting + modifier ≥ difficulty")),
        _("What you have to spare is the margin. Whether or not the spell works, you then roll for control."),
        Formula(_("Control: d20 + VOL ≥ difficulty + rounds skipped")),
        _(
            "Keeping control costs 1 VOL. Losing it costs 2 if the spell worked, and "
            "difficulty − 10 if it did not. With no VOL left you faint and pay the rest in "
            "INT; with no INT left you die."
        ),
        Formula(_("Resisting, where the spell allows it: d10 + VOL − margin > difficulty")),
        _("No spell can be cast at less than its own difficulty."),
        ruling(_("A spell that was cast works even if the mage then faints or dies.")),
        ruling(_("A mage who has fainted wakes as soon as any VOL comes back.")),
        ruling(_("A mage who attacks or faints loses the ritual under way.")),
    )


def _spells() -> Topic:
    return Topic(
        "coema.spells",
        _("Spells"),
        tables.spells(),
        _(
            "Sleep and Fireball are learned later than the others. Fireball cannot be "
            "resisted, and can be cast at a higher difficulty for more power. The master "
            "may invent more spells, of difficulty {lowest} or above."
        ).format(lowest=EASIEST_SPELL),
        ruling(
            _(
                "Shock cannot be resisted. It knocks out, and wounds when VOL runs out, as a "
                "punch to the torso would."
            )
        ),
        ruling(_("Sleep belongs to the realm of air.")),
        ruling(
            _(
                "Sleep lasts until the sleeper is woken. "
                "The application wakes one who is wounded, in a step that you can undo."
            )
        ),
        ruling(
            _(
                "A fireball’s radius in metres is difficulty − 10. Each target loses that many "
                "points from a random part, whatever its armour."
            )
        ),
        ruling(_("The damage reported for a fireball is the sum over all its targets.")),
        ruling(_("Healing that is not shared out goes first to the part that has lost most.")),
        ruling(_("Luck may reroll Healing’s d6.")),
    )


def _scrolls_and_potions() -> Topic:
    return Topic(
        "coema.potions",
        _("Scrolls and potions"),
        _(
            "Writing a scroll takes difficulty − 10 hours, and the usual rolls for the "
            "spell. Whoever can read the language of magic sets it off without rolling or "
            "spending VOL. That destroys the scroll, and nobody learns the spell from it."
        ),
        _(
            "For a potion, cast the spell and then check potion making, in which you need a rank. It "
            "works for whoever drinks it, though the master may call for a check to resist poison, as "
            "hard as the spell."
        ),
        ruling(
            _(
                "The potion check yields one dose from a total of 11, two from 16, three from "
                "21 and four from 26."
            )
        ),
        ruling(_("Brewing takes 10 hours, less one for each point of the total above 11, and at least 2.")),
        ruling(
            _(
                "A scroll or potion keeps the margin of its casting. Using one takes the turn, and "
                "breaks a ritual."
            )
        ),
        ruling(_("Whether somebody can read the language of magic is the master’s call.")),
        ruling(
            _(
                "A failed casting or a faint leaves no potion, and neither does a fumbled check. "
                "Failing to resist poison wastes the dose."
            )
        ),
    )


def _items() -> Topic:
    return Topic(
        "coema.items",
        _("Magic items"),
        _(
            "A magic item is whatever the master dreams up, and may carry bonuses. Some "
            "have a will, and must be mastered."
        ),
        Formula(_("Your d10 + VOL, against the item’s d10 + VOL")),
        ruling(_("The contest with an item costs no turn, and a tie settles nothing.")),
    )


def _elementals() -> Topic:
    return Topic(
        "coema.elementals",
        _("Elementals"),
        _(
            "To summon one you must have gained 5 ranks of spellcasting and been initiated "
            "by a mentor. You choose a difficulty of at least 20, and spend an hour, 1 dm³ "
            "of the element and 1 COS, within a circle whose circumference in metres is the "
            "difficulty."
        ),
        Formula(_("Each of its characteristics = difficulty − 15")),
        _(
            "It comes for one duty. Summoned for command, it obeys orders until their words "
            "add up to its INT. Summoned for absorption, it loses VOL in your place when "
            "you fail a control roll."
        ),
        _(
            "It fights as any creature does. It is destroyed when a characteristic falls to "
            "0 or, if the master says so, by a great mass of its opposite. When fire meets "
            "water or air meets earth both perish, unless one has at least twice the "
            "other’s characteristics: then that one survives."
        ),
        ruling(
            _(
                "The circle’s radius follows from its circumference: 3.18 m at difficulty 20, "
                "and 3.98 m at 25, for which the book prints 4.45."
            )
        ),
        ruling(
            _(
                "Summoning needs that element’s realm and the usual two rolls. The COS is paid even "
                "if it fails, but never the last point. In mid-fight the hour counts as done, and it "
                "takes the turn."
            )
        ),
        ruling(
            _(
                "Elementals fight as beasts. An order costs no turn, and a word is whatever stands "
                "between spaces."
            )
        ),
        ruling(_("A clash compares the sums of the five characteristics as they stand.")),
    )

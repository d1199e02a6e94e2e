"""The steps of play, for the table aid. Each is a lead word and what to do."""

from coema_desktop.i18n import _
from coema_desktop.rules.coema.checks import UNSKILLED_PENALTY
from coema_desktop.rules.coema.gear import ARMOURS, SHIELD_POINTS, SHIELDS, STRIKES
from coema_desktop.rules.coema.ranged import HARMLESS_BEYOND, SHIELD_COVER
from coema_desktop.rules.coema.wounds import BLEEDING
from coema_desktop.words.body import material_name
from coema_desktop.words.coema.names import defence_name, strike_name, tag_name
from coema_desktop.words.coema.printing.rules import hurt_effects
from coema_desktop.words.numbers import signed

Steps = list[tuple[str, str]]


def the_round() -> Steps:
    return [
        (_("Initiative"), _("d10 + PRO, highest first; the higher PRO wins a tie.")),
        (
            _("Double action"),
            _(
                "With twice an opponent’s total: two attacks at full skill on a lone foe. "
                "Facing several, split the skill between two attacks, or make one."
            ),
        ),
    ]


def melee() -> Steps:
    strikes = " · ".join(
        f"{strike_name(name)}\xa0{signed(effect.to_hit)}/{signed(effect.damage)}"
        for name, effect in STRIKES.items()
    )
    armour = ", ".join(
        f"{material_name(name).lower()}\xa0{signed(kind.bonus)}" for name, kind in ARMOURS.items()
    )
    return [
        ("1  " + _("Attack"), _("d10 + weapon skill + strike + aiming.")),
        (_("Strikes"), _("{strikes} (to hit/damage).").format(strikes=strikes)),
        ("2  " + _("Defence"), _("d10 + the part’s armour ({armour}) + one of:").format(armour=armour)),
        (defence_name("parry"), _("Weapon skill, shared among the round’s attackers.")),
        (
            defence_name("shield"),
            _("Wood {wood}, iron {iron}. Damage lowers it, and {points} points break it.").format(
                wood=signed(SHIELDS["wood"].bonus), iron=signed(SHIELDS["iron"].bonus), points=SHIELD_POINTS
            ),
        ),
        (defence_name("dodge"), _("PRO: for beasts, against beasts, or with no weapon.")),
        (defence_name("brace"), _("Nothing. Whoever cannot act always braces.")),
        (
            "3  " + _("Damage"),
            _("Look up attack − defence in the wound table, and add the strike’s damage. 0 or less misses."),
        ),
    ]


def unarmed() -> Steps:
    return [
        (_("Rend"), _("d10 + FOR + aiming, then as in melee.")),
        (
            _("Punch"),
            _(
                "d10 + FOR + aiming against d10 + PRO. The table’s points come off VOL, then off the part. "
                "At VOL 0: out for a minute a point."
            ),
        ),
        (
            _("Grapple"),
            _(
                "d10 + FOR on both sides. The table’s points come off VOL, then off COS. "
                "At VOL 0: held, until a roll is won. At COS 0 too: dead."
            ),
        ),
    ]


def ranged() -> Steps:
    obstacles = _("The part’s armour + cover + the aiming penalty, and {shield} behind a shield.")
    shot = _("d20 + d10 + skill − obstacles ≥ the metres. The d10 is the damage. Harmless beyond {metres} m.")
    return [
        (_("Obstacles"), obstacles.format(shield=SHIELD_COVER)),
        (_("Throwing"), _("Up to FOR metres: 2d10 + obstacles − skill ≤ FOR. The first d10 is the damage.")),
        (_("Shooting"), shot.format(metres=HARMLESS_BEYOND)),
    ]


def wounds() -> Steps:
    limb = _("A limb is useless; if severed, the torso loses {points} a round. Head or torso: death.")
    return [
        (_("When"), _("A part is hurt once half its points are lost. The effects multiply.")),
        *hurt_effects(lambda tag: f"({tag_name(tag)})"),
        (_("At 0"), limb.format(points=BLEEDING)),
        (_("Rest"), _("A full night heals d4 ÷ 2 in each part. VOL: d3 an hour.")),
    ]


def checks() -> Steps:
    unskilled = _("Roll at 0, or a characteristic at difficulty + {penalty} if the master allows.")
    return [
        (_("Check"), _("d10 + skill ≥ difficulty.")),
        (_("Unskilled"), unskilled.format(penalty=UNSKILLED_PENALTY)),
        (_("Fumble"), _("On a natural 1 roll d20: above the skill, it is a fumble.")),
        (_("Luck"), _("A point rerolls your own die, once, or adds 2.")),
    ]


def casting() -> Steps:
    return [
        ("1  " + _("Ritual"), _("(Difficulty − 10) rounds, which may be cut short.")),
        ("2  " + _("Casting"), _("d10 + skill ≥ difficulty. The excess is the margin.")),
        (
            "3  " + _("Control"),
            _(
                "d20 + VOL ≥ difficulty + rounds skipped. Held: −1 VOL. Lost: −2 VOL, or difficulty − 10 "
                "if the casting failed. At VOL 0 the mage faints, and the rest comes off INT."
            ),
        ),
        ("4  " + _("Resistance"), _("The target resists if d10 + VOL − margin > difficulty.")),
    ]

"""Making a character."""

from coema_desktop.i18n import _
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.creation import GOLD_DIE, POINTS, SUGGESTED_SPREAD
from coema_desktop.rules.coema.gear import KG_PER_FOR, KG_PER_PENALTY
from coema_desktop.words.coema.catalogue.gear import ordinary_gear
from coema_desktop.words.coema.names import characteristic_name
from coema_desktop.words.coema.reference import tables
from coema_desktop.words.numbers import number
from coema_desktop.words.reference.topics import Chapter, Formula, Table, Topic, ours, ruling


def chapter() -> Chapter:
    return Chapter(
        _("The character"),
        [
            _spirit(),
            _characteristics(),
            _hit_points(),
            _skills(),
            _professions(),
            _weapons(),
            _armour(),
            _load(),
        ],
    )


def _spirit() -> Topic:
    return Topic(
        "coema.spirit",
        _("The game in brief"),
        _(
            "SiR Diper CoeMa is Roberto Battiston’s fantasy role-playing game. These pages "
            "retell version 2.1 as the application plays it."
        ),
        Formula(_("d10 + what you are good at, against a difficulty or against another’s roll")),
        _(
            "A body has six parts, each with its own hit points and armour. You choose "
            "where to strike, and a wound there weakens whatever that part is needed for."
        ),
        _(
            "The master comes before any rule, and may add a modifier to any roll or change "
            "any value. Fractions are rounded down. A skill or characteristic always "
            "counts at its present value, after wounds, load and points lost."
        ),
        _(
            "What does not come from the book is boxed, as a ruling or as our addition. The "
            "last chapter lists them all."
        ),
    )


def _characteristics() -> Topic:
    return Topic(
        "coema.characteristics",
        _("Characteristics and race"),
        _(
            "Begin with a profile: looks, temperament, height, weight and race. Then share "
            "exactly {points} points among the five characteristics, which will never rise. "
            "A safe first spread is {spread}."
        ).format(points=POINTS, spread=", ".join(map(str, SUGGESTED_SPREAD))),
        Table(CHARACTERISTICS, [[*map(characteristic_name, CHARACTERISTICS)]]),
        ruling(_("No characteristic may start below 1.")),
        _("For each race, the master fixes the lowest and highest value of every characteristic."),
        ours(_("The races on offer, and their limits, are examples.")),
    )


def _hit_points() -> Topic:
    return Topic(
        "coema.hit_points",
        _("Hit points"),
        _(
            "You have four hit points (HP) for each point of COS. The torso holds a quarter "
            "of them; the head and each limb hold 15%."
        ),
        tables.points(),
        ruling(
            _(
                "To keep the total whole and both sides equal, the torso gets COS and every "
                "other part 3 × COS ÷ 5. One point left over goes to the torso, two to the "
                "legs, three to legs and torso, four to the limbs. With COS 1, every part has "
                "1."
            )
        ),
        ruling(_("Losing COS for a while does not lower these maximums.")),
    )


def _skills() -> Topic:
    return Topic(
        "coema.skills",
        _("Skills"),
        _(
            "Skills come in six groups, each tied to two characteristics. Their sum is the "
            "most that a new character can spend in that group, and need not all be spent."
        ),
        tables.skills(),
        _(
            "Blades and blunt weapons are learned one weapon at a time; one skill covers "
            "all thrown weapons, and one all missile weapons. You may invent a skill and "
            "put it in a group."
        ),
        ruling(
            _("A group’s budget is a firm limit, although the book’s example spends 16 points out of 15.")
        ),
        ours(_("The tags arms, legs and movement, which say which wounds weaken a skill.")),
    )


def _professions() -> Topic:
    return Topic(
        "coema.professions",
        _("Professions"),
        _(
            "Name any trade, and take +1 in three different skills that suit it. These "
            "points are outside the budgets. A merchant might take stealing, bargaining and "
            "oratory."
        ),
        _("A year of apprenticeship in a new profession is worth three more points."),
        ours(_("The professions and archetypes on offer are examples.")),
    )


def _weapons() -> Topic:
    return Topic(
        "coema.weapons",
        _("Weapons"),
        _(
            "A weapon decides which skill you roll and which strikes you can make. Unless "
            "it is magic, it adds nothing to the roll."
        ),
        tables.weapons(),
        ours(_("The list of weapons, apart from the few that the book mentions.")),
    )


def _armour() -> Topic:
    return Topic(
        "coema.armour",
        _("Armour and shields"),
        _("Each part wears its own armour, whose bonus counts only when that part is attacked."),
        tables.armour(),
        tables.let_through(),
        _("A shield needs a free arm, so it cannot go with a two-handed weapon."),
        tables.shields(),
    )


def _load() -> Topic:
    return Topic(
        "coema.load",
        _("Gold and load"),
        _(
            "You set out with d{sides} gold coins. Everyday clothes, weapons and armour "
            "cost nothing at the start."
        ).format(sides=GOLD_DIE),
        Formula(_("Load limit = {kg} × FOR kg").format(kg=KG_PER_FOR)),
        _(
            "Everything counts, weapons, armour and shield too. For every whole {kg} kg "
            "over the limit you lose 1 PRO, down to 0."
        ).format(kg=KG_PER_PENALTY),
        Table(
            (_("Ordinary gear"), _("Weight of one (kg)")),
            [(item.name, number(item.kg)) for item in ordinary_gear()],
        ),
        ours(_("The weights of weapons, armour and shields.")),
        ours(_("The list of ordinary gear, and its weights.")),
    )

"""The rules of the opposed d20 game, in our words."""

from coema_desktop.i18n import _
from coema_desktop.rules.d20.attacks import ROLLED_WITH
from coema_desktop.rules.d20.manoeuvres import CONCENTRATION, RESISTED_WITH
from coema_desktop.rules.d20.rolls import DIFFICULTIES
from coema_desktop.words import d20
from coema_desktop.words.common import system_name
from coema_desktop.words.freeform.between import between_fights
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


def book() -> Book:
    topics = [_rolls(), _attacks(), _powers(), _manoeuvres(), _moving(), _chat(), _between()]
    name = system_name("d20")
    return compile_book("d20", name, Chapter(name, topics))


def _rolls() -> Topic:
    return Topic(
        "d20.rolls",
        _("d20: rolls and turns"),
        Formula(_("Roll = d20 + characteristic + skill rank + item bonus + modifier")),
        _(
            "A roll is made against a difficulty or against another roll. Nobody rolls initiative: turns go "
            "round in the order of entry."
        ),
        Table(
            [_("Difficulty"), _("Value")],
            [[d20.difficulty_name(id), str(n)] for id, n in DIFFICULTIES.items()],
        ),
        _("Any skill can be opposed by another’s skill or characteristic, as stealth is by perception."),
        ruling(_("Equalling is enough, so whoever acts wins a tie.")),
        ours(
            _(
                "Hit points, at 0 of which one is down, and Looks, the sixth characteristic, which the "
                "source leaves unnamed."
            )
        ),
    )


def _attacks() -> Topic:
    return Topic(
        "d20.attacks",
        _("d20: attacks and defences"),
        Table(
            [_("Kind of attack"), _("Characteristic")],
            [[d20.kind_name(kind), d20.characteristic_name(id)] for kind, id in ROLLED_WITH.items()],
        ),
        Formula(_("Damage = attack − defence − armour")),
        _(
            "The defender answers with the same characteristic, or with one that fits: Speed to dodge, "
            "Endurance to bear the blow."
        ),
        _(
            "In a defensive stance the defender’s die counts twice, also against a manoeuvre. The "
            "price is that their next action can be anything but an attack or a manoeuvre."
        ),
        _(
            "A surprise opens with Speed against Speed. If the attacker wins, nothing is rolled in defence, "
            "and Endurance is taken off the attack."
        ),
        _(
            "Each attack has an intent. A lethal one can kill, a non-lethal one only knocks down, and a "
            "harmless one just counts its damage."
        ),
        ruling(
            _(
                "Whoever absorbs a blow rolls nothing, and takes ¾ of (attack − Endurance), rounded down, "
                "less armour."
            )
        ),
        ruling(
            _("Lethal damage kills a target that it leaves at 0 hit points, also one that was down already.")
        ),
        ruling(
            _(
                "A stance costs nothing if a surprise leaves no time to take it. The attack’s modifier does "
                "not touch the roll for surprise."
            )
        ),
    )


def _powers() -> Topic:
    return Topic(
        "d20.powers",
        _("d20: powers"),
        _(
            "After a power, whether it worked or not, the caster’s next action is at −5. While a lasting "
            "power is kept up, every roll of the caster is at −5, defences included. The two add up."
        ),
        _("A power with no target is a check of Soul."),
        ruling(
            _(
                "Passing, standing up, recovering a weapon and letting a power go are actions too, so each "
                "uses up the −5."
            )
        ),
    )


def _manoeuvres() -> Topic:
    effects = {
        "pin": _("can only try to break free, Power against Power"),
        "disarm": _("cannot attack with a weapon until an action recovers it"),
        "trip": _("is prone, and must spend an action to stand"),
        "push": _("is moved"),
        "hurl": _("is prone; win or lose, the pin is over"),
    }
    rows = [
        [d20.manoeuvre_name(kind), ", ".join(map(d20.characteristic_name, ids)), effects[kind]]
        for kind, ids in RESISTED_WITH.items()
    ]
    return Topic(
        "d20.manoeuvres",
        _("d20: manoeuvres"),
        _(
            "The attacker rolls Power, or Aim to disarm from a distance. No damage is dealt. A foe "
            "can be hurled only by whoever pinned it."
        ),
        Table([_("Manoeuvre"), _("Resists with"), _("Target")], rows),
        ruling(
            _(
                "Whoever is tripped or hurled keeps a power up only with an Endurance roll against "
                "{difficulty}."
            ).format(difficulty=CONCENTRATION)
        ),
        ruling(
            _(
                "One who is both pinned and prone breaks free first. If the holder has fallen, that takes "
                "no roll."
            )
        ),
        ruling(_("Speed adds nothing to the defences of one who is pinned.")),
        ruling(_("The disarmed also lose the use of a skill that has the weapon’s name.")),
    )


def _moving() -> Topic:
    return Topic(
        "d20.moving",
        _("d20: flight and jumps"),
        _(
            "To flee or to pursue is Speed against Speed. To close in, back off or circle is a check of "
            "Speed."
        ),
        Formula(_("Long jump, in metres = (d20 + Speed + skill) ÷ 8")),
    )


def _chat() -> Topic:
    return Topic(
        "d20.chat",
        _("d20: playing by chat"),
        _(
            "A post carries a tag: the technique, the intent (L, NL or I) and two letters of the "
            "characteristic. It comes before the prose, or after it and a slash for a power."
        ),
        _(
            "In a fight, C copies the last action as such a line, with its arithmetic; a right click in the "
            "log copies any other. To type in rolls made in the chat, choose real dice."
        ),
        _("Only what a character carries gives a bonus. The inventory stays at home."),
    )


def _between() -> Topic:
    unskilled = ruling(_("In a party’s check, whoever lacks the skill rolls its characteristic alone."))
    return between_fights("d20", _("d20: between fights"), unskilled)

"""The combat rules of Kairon, in our words."""

from coema_desktop.i18n import _
from coema_desktop.rules.kairon.character import LEVELS
from coema_desktop.rules.kairon.conditions import KaironOptions
from coema_desktop.words.common import system_name
from coema_desktop.words.freeform.between import between_fights
from coema_desktop.words.kairon import ability_name, ailment_name
from coema_desktop.words.kairon.conditions import ailment_effects
from coema_desktop.words.kairon.form import level_name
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


def book() -> Book:
    topics = [_turns(), _attacks(), _abilities(), _conditions(), _between()]
    name = system_name("kairon")
    return compile_book("kairon", name, Chapter(name, topics))


def _turns() -> Topic:
    return Topic(
        "kairon.turns",
        _("Kairon: initiative and turns"),
        Formula(_("Initiative = Acumen + Agility")),
        _(
            "There is no die. Equals go in the order of entry until the master drags one past the other, "
            "and that order then stays."
        ),
        _("A turn: one main action, a move of 3 × Agility metres, and minor actions."),
        _("Minor: drawing a weapon, a potion, an amulet, first-level healing. All else is the main action."),
        _("A sheet may have further skills of any name, each with two characteristics and a level."),
        ruling(_("Minor actions are counted, with no limit. The coup de grâce is a main action.")),
        ours(
            _(
                "Hit points, at 0 of which one is unconscious; the characteristics Vigour and Spirit; and "
                "skill checks, rolled like attacks."
            )
        ),
    )


def _attacks() -> Topic:
    rows = [
        [level_name(n), signed(t.threshold), signed(t.damage), str(t.attacks), f"{t.low_die} − d12"]
        for n, t in enumerate(LEVELS)
    ]
    return Topic(
        "kairon.attacks",
        _("Kairon: attacks"),
        Formula(_("Threshold = primary + secondary + level + modifier")),
        _(
            "A d12 at or under the threshold hits. A 12 is a backlash: the narrator deals the attacker 1 or "
            "2 damage, or gives the foe a free attack."
        ),
        Table([_("Level"), _("Threshold"), _("Damage"), _("Attacks"), _("Low die")], rows),
        Formula(_("Damage = weapon + level bonus + low die − defence")),
        _(
            "A spell, a scroll, a wand or the narrator may deal damage of a type, which defence, "
            "resistance and weakness change as they do a weapon’s. Any of these, and any weapon, may "
            "ignore defence."
        ),
        ruling(_("A 12 misses, however high the threshold.")),
        ruling(_("Defence comes off first. A resistance then halves what is left, rounding down.")),
        ruling(
            _("A spell’s damage needs no roll to hit. The narrator’s damage with no type is simply lost.")
        ),
        ours(_("A weakness doubles the damage.")),
    )


def _abilities() -> Topic:
    effects = {
        "power_attack": _("threshold −3, damage +2"),
        "two_weapons": _("one more melee attack for a minor action, with two light or versatile weapons"),
        "far_shot": _("twice the range"),
        "sneak_attack": _("ignores some defence, and all of it for a Maestro; more damage to the surprised"),
        "heavy_weapons": _("more damage with a heavy weapon"),
        "protector": _("takes some or all of an ally’s damage"),
    }
    return Topic(
        "kairon.abilities",
        _("Kairon: abilities"),
        Table([_("Ability"), _("Effect")], [[ability_name(id), text] for id, text in effects.items()]),
        ruling(_("Anybody can give the coup de grâce to an unconscious foe within reach.")),
        ruling(
            _(
                "A protector decides once the damage is known, and takes it as it is, with no defence of "
                "their own."
            )
        ),
        ours(
            _("Sneak Attack and Heavy Weapons are worth their level, unless the sheet gives other figures.")
        ),
    )


def _conditions() -> Topic:
    usual, lowered = KaironOptions(), _("Or else thresholds are lower by {points}.")
    effects = ailment_effects(usual)
    effects["poisoned"] += f" {lowered.format(points=usual.poison_penalty)}"
    effects["fatigued"] += f" {lowered.format(points=usual.fatigue_penalty)}"
    return Topic(
        "kairon.conditions",
        _("Kairon: conditions"),
        Table([_("Condition"), _("Effect")], [[ailment_name(id), text] for id, text in effects.items()]),
        ruling(
            _(
                "A condition lasts a number of its victim’s own turns, not counting one that has begun, or "
                "until it is removed."
            )
        ),
        ours(_("All the figures of the conditions. A fight’s options change them.")),
    )


def _between() -> Topic:
    return between_fights(
        "kairon",
        _("Kairon: between fights"),
        ruling(_("A weapon that changes hands starts at level 0.")),
        ruling(
            _("A check’s difficulty comes off its threshold. Whoever lacks the skill rolls it at level 0.")
        ),
    )

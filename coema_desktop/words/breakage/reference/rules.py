"""When things have to save, which of them do, and how."""

from coema_desktop.i18n import _
from coema_desktop.rules.breakage.picks import MOST_REROLLS
from coema_desktop.words.breakage.names import cause_name
from coema_desktop.words.reference.topics import Chapter, Formula, Table, Topic, ours, ruling


def chapter() -> Chapter:
    return Chapter(_("What belongings survive"), [_saves(), _events(), _picks(), _contents(), _armour()])


def _saves() -> Topic:
    return Topic(
        "breakage.saves",
        _("An item’s save"),
        _(
            "These house rules work with any rule set. An encounter switches them on among the options "
            "of its rules."
        ),
        Formula(_("d20 + modifiers ≥ the number for its material and the harm")),
        _(
            "What fails is destroyed. A magic item adds 1 for every full 500 xp that it is worth, up to 5. "
            "A fine weapon whose edge is lost, and not yet fully restored, takes −2."
        ),
        ruling(_("The magic bonus reaches 5 at 2,500 xp, although the source also mentions 3,000.")),
        ruling(
            _(
                "Items on one line of a sheet, such as twenty arrows, save once and share their fate. "
                "Weapons break one at a time. Nothing saves twice in one event."
            )
        ),
        ruling(_("A save that cannot fail is not rolled. In CoeMa, luck may be spent on one that is.")),
        ruling(_("Broken things neither work nor weigh. Only the master can bring one back.")),
        ours(
            _(
                "A thing’s material and location follow from its kind and its name until the master "
                "changes them. In CoeMa, each point of a magic bonus is worth 500 xp."
            )
        ),
    )


def _events() -> Topic:
    always, given = _("Always"), _("When it says so")
    rows = [
        ("fall", _("It costs hit points"), _("−1 a step; soft ground +1 or +2")),
        ("impact", _("Damage 15 or more"), _("−1 for each 5 over 15, or part")),
        ("elemental", _("Damage 15 or more"), _("−1 for each 10 over 15, or part")),
        ("area", _("Maximum 30 or more"), _("−1 for each full 10 over 30")),
        ("critical", given, _("Its own; tiny +1, huge −1, gargantuan −2")),
        ("immersion", always, "0"),
        ("soaking", always, "0"),
        ("effect", given, _("As given")),
    ]
    return Topic(
        "breakage.events",
        _("What calls for saves"),
        Table([_("Event"), _("When"), _("Modifier")], [(cause_name(id), *rest) for id, *rest in rows]),
        _(
            "A step is 3 m, or part of them, beyond the first 3. Height or damage never gives worse than "
            "−5; an elemental attack or area effect from an inner plane takes 1 more. An impact needs a "
            "body half a metre across, and things save against it as against a fall."
        ),
        _(
            "Count damage before the victim’s resistances. Against an impact, an elemental attack or an "
            "area effect, whoever makes a save of their own keeps all their things safe."
        ),
        ruling(
            _(
                "A blow that reaches the threshold is offered as an impact, with what a shield took "
                "counted in. The master judges whether it was large enough."
            )
        ),
    )


def _picks() -> Topic:
    return Topic(
        "breakage.picks",
        _("Which things save"),
        Formula(_("Picks: d3 + the steps of a fall")),
        _(
            "Each pick rolls a location on the body, and then one of the things there. An empty location "
            "wastes it; a thing that was already picked is rolled again. Whatever a critical names saves "
            "as well."
        ),
        Formula(_("Held in a fall: 30% + 2% a metre beyond 3, at most 80%")),
        _("That is the chance that each thing in the hand must save too. Jumping on purpose is no help."),
        ruling(_("An impact, an elemental attack and an area effect pick d3 times.")),
        ruling(
            _(
                "A repeated pick rolls its location again too, at most {times} times. Picking stops when "
                "nothing is left to harm."
            ).format(times=MOST_REROLLS)
        ),
        ruling(
            _(
                "Immersion and soaking reach everything, and so does an effect that names nothing. A "
                "critical that names nothing picks once."
            )
        ),
    )


def _contents() -> Topic:
    return Topic(
        "breakage.contents",
        _("Inside a container"),
        _("A pick falls on the container, which saves first. Its contents depend on the harm."),
        ruling(_("Acid, fire and lightning reach the contents only if the container breaks.")),
        ruling(_("Heat and cold always reach them, but they save at +2 if it held.")),
        ruling(_("In a fall or under a blow, fragile contents always save; the others, only if it breaks.")),
        ruling(
            _(
                "Water gets into a container that breaks, into one that is immersed and not watertight, "
                "and into a soaked one by its chance of seepage."
            )
        ),
    )


def _armour() -> Topic:
    return Topic(
        "breakage.armour",
        _("Armour points"),
        _(
            "No pick falls on armour: it loses points instead, as does a magic shield that has them. "
            "Magic or titanium-bathed armour has a save of its own, which it tries first."
        ),
        Formula(_("In a fall: (1 + steps)d3 for each pick of torso, waist, arms or legs")),
        _(
            "Its own save, rolled for each such pick, is its only defence there. In any other event it "
            "also gets an item’s save, and if both fail it loses the raw damage in points."
        ),
        ruling(
            _(
                "Each piece has points of its own, and is destroyed at 0. A pick, or a blow to one "
                "location, tries only what covers it; the back counts as torso, and a shield covers the "
                "left arm."
            )
        ),
    )

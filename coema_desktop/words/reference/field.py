"""The rules of the field, which are all ours and hold in every game."""

from coema_desktop.i18n import _
from coema_desktop.rules.fight import Options
from coema_desktop.rules.reach import HAND_TO_HAND, STOPS_SHORT
from coema_desktop.words.reference.topics import Book, Chapter, Topic, compile_book, ours


def book() -> Book:
    return compile_book("field", _("The field"), Chapter(_("Rules"), [_places(), _moving()]))


def _places() -> Topic:
    return Topic(
        "field.places",
        _("Distance, cover and engagement"),
        _(
            "Any fight may have a field, and none needs one. It supplies numbers and forbids nothing: "
            "the master can change each of them before the roll."
        ),
        ours(_("There are no squares. A distance is straight, and rounded to the metre; a half goes up.")),
        ours(_("A shot or a throw takes the field’s distance, and in CoeMa the target’s cover too.")),
        ours(
            _(
                "In Kairon and Rolemaster, distance matters only to a weapon with a range, against a "
                "target more than {metres} m away."
            ).format(metres=HAND_TO_HAND)
        ),
        ours(
            _(
                "Enemies who can fight are engaged when they stand within {metres} m. This tells who faces "
                "several foes, and how a parry is shared by default. Off the field, it follows from who "
                "attacked whom."
            ).format(metres=HAND_TO_HAND)
        ),
        ours(_("A fireball takes all in its circle, even friends and caster, but not the dead or fled.")),
    )


def _moving() -> Topic:
    return Topic(
        "field.moving",
        _("Advancing on the field"),
        _("The master may move anybody at any time. A move is in the log, and can be undone."),
        ours(
            _(
                "An advance heads straight for the target, covers at most the figure’s pace, and halts "
                "{metres} m before it. The pace is {pace} m a round in CoeMa and Opposed d20, where it is "
                "one of the options; the other games have their own."
            ).format(metres=STOPS_SHORT, pace=Options().pace)
        ),
        ours(_("In CoeMa, whoever advances more than half the pace has used the turn.")),
        ours(
            _("A blow from beyond {metres} m is not proposed, but the master may allow it.").format(
                metres=HAND_TO_HAND
            )
        ),
        ours(_("Moving gives up a figure’s cover, until the master sets another.")),
    )

"""What each step still needs, said as something to do."""

from collections.abc import Callable, Iterator

from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _, ngettext
from coema_desktop.play.coema.creation.draft import Step
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import GIFTS, POINTS, Race, budget_left, is_mage, points_left
from coema_desktop.rules.coema.skills import GROUPS
from coema_desktop.words.coema.names import characteristic_name, group_name


def fault(step: Step, sheet: Character, race: Race) -> str:
    """The first thing to mend, or nothing."""
    return next(_CHECKS[step](sheet, race), "") if step in _CHECKS else ""


def _profile(sheet: Character, race: Race) -> Iterator[str]:
    if not clean_text(sheet.name):
        yield _("Type a name to continue")
    if not race.playable:
        yield _("This race’s limits cannot add up to {points}: choose another").format(points=POINTS)


def _characteristics(sheet: Character, race: Race) -> Iterator[str]:
    for id, value in sheet.characteristics.items():
        low, high = race.limits(id)
        if value < low:
            yield _("This race needs {name} at {low} or more").format(name=characteristic_name(id), low=low)
        if value > high:
            yield _("This race allows {name} up to {high}").format(name=characteristic_name(id), high=high)
    if (left := points_left(sheet)) > 0:
        yield ngettext(
            "Assign the last point to continue", "Assign the last {count} points to continue", left
        ).format(count=left)
    elif left:
        yield ngettext(
            "Take back {count} point to continue", "Take back {count} points to continue", -left
        ).format(count=-left)


def _profession(sheet: Character, _race: Race) -> Iterator[str]:
    if not clean_text(sheet.profession.name):
        yield _("Choose a profession, or name your own")
    if not len(sheet.profession.gifts) == len(set(sheet.profession.gifts)) == GIFTS:
        yield _("Choose three different skills for the profession")


def _skills(sheet: Character, _race: Race) -> Iterator[str]:
    for group in GROUPS:
        if (over := -budget_left(sheet, group)) > 0:
            yield ngettext(
                "{group}: take back {count} point", "{group}: take back {count} points", over
            ).format(group=group_name(group), count=over)


def _magic(sheet: Character, _race: Race) -> Iterator[str]:
    if is_mage(sheet) and not sheet.realms:
        yield _("Choose a starting realm to continue")


def _equipment(sheet: Character, _race: Race) -> Iterator[str]:
    if any(item.kg and not clean_text(item.name) for item in sheet.items):
        yield _("Name every item, or remove it")
    if not sheet.gold:
        yield _("Roll for gold to continue")


_CHECKS: dict[Step, Callable[[Character, Race], Iterator[str]]] = {
    "profile": _profile,
    "characteristics": _characteristics,
    "profession": _profession,
    "skills": _skills,
    "magic": _magic,
    "equipment": _equipment,
}

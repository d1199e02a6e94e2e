"""Each creation rule that a sheet breaks, with what to do about it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from coema_desktop.i18n import _, ngettext
from coema_desktop.rules.coema import creation
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import Race
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.words.speaker import Speaker


class Mend(NamedTuple):
    where: str  # a characteristic, a group, `profession` or `realms`
    warning: str
    remedy: str


def mends(sheet: Character, races: Iterable[Race]) -> Iterator[Mend]:
    race = next((race for race in races if race.name.casefold() == sheet.profile.race.casefold()), None)
    say = Speaker().refusal
    for fault in creation.characteristic_faults(sheet, race):
        yield Mend(str(fault.details.get("id", "FOR")), say(fault), _for_characteristics(sheet, fault))
    for fault in creation.profession_faults(sheet):
        yield Mend(
            "profession", say(fault), _("Give the profession exactly three different skills, or none.")
        )
    for fault in creation.budget_faults(sheet):
        told = _(
            "Points earned in play are advances, and no budget counts them. "
            "Move the excess from Bought to Advances."
        )
        yield Mend(str(fault.details["group"]), say(fault), told)
    for fault in creation.realm_faults(sheet):
        told = (
            _("Remove either light or shadow from the realms.")
            if "shadow" in sheet.realms
            else _("Add the missing elements to the realms, or remove light.")
        )
        yield Mend("realms", say(fault), told)


def _for_characteristics(sheet: Character, fault: Forbidden) -> str:
    if "low" in fault.details:
        return _("Set {id} between {low} and {high}, or change the race.").format(**fault.details)
    if "id" in fault.details:
        return _("Raise {id} to 1 or more.").format(**fault.details)
    left = creation.points_left(sheet)
    if left > 0:
        told = ngettext(
            "Add {count} point to the characteristics. Use their full values, before wounds and load.",
            "Add {count} points to the characteristics. Use their full values, before wounds and load.",
            left,
        )
    else:
        told = ngettext(
            "Take {count} point off the characteristics. They never grow, and magic items count apart.",
            "Take {count} points off the characteristics. They never grow, and magic items count apart.",
            -left,
        )
    return told.format(count=abs(left))

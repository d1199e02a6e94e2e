"""What is refused for its size, as early and as cheaply as it can be."""

from typing import Any

from coema_desktop.errors import UserError
from coema_desktop.formats.place import Place
from coema_desktop.i18n import _
from coema_desktop.rules.fields import LARGEST

MEGABYTE = 1024 * 1024
MOST_BYTES = 20 * MEGABYTE
DEEPEST = 32
MOST_ACTIONS = 100_000  # and the most in any other list
MOST_ON_A_SHEET = 20_000  # in any one list
# More than 20 MB of real actions hold. Beyond these, parsing alone would take hundreds of megabytes.
_MOST_VALUES, _MOST_NESTED = 2_500_000, 1_200_000

TWICE = object()  # the value of a key that was given two different ones


def check_text(text: str, place: Place) -> None:
    """Before it is parsed."""
    if text.count('"do":') > MOST_ACTIONS:
        raise too_many_actions(place)
    if text.count("[" * (DEEPEST * 1000)):
        raise too_deep(place)
    if text.count(",") > _MOST_VALUES or text.count("[") + text.count("{") > _MOST_NESTED:
        raise _too_long(place)


def check_value(value: Any, place: Place) -> None:
    if isinstance(value, dict | list):
        _check_items(value, place)


def check_sheet_lists(sheet: dict[str, Any], place: Place) -> None:
    """Before its values are read, which for a list this long would take over a second."""
    for key, value in sheet.items():
        if isinstance(value, list | dict) and len(value) > MOST_ON_A_SHEET:
            raise (place / key).error(_("more than the limit of 20,000 entries"))


def _check_items(items: dict[str, Any] | list[Any], place: Place) -> None:
    if len(place.path) >= DEEPEST:
        raise too_deep(place)
    if len(items) > MOST_ACTIONS:
        raise too_many_actions(Place(place.file)) if place.path == ("actions",) else _too_long(place)
    for step, item in items.items() if isinstance(items, dict) else enumerate(items):
        if isinstance(item, str):
            continue
        if isinstance(item, int | float):
            if not -LARGEST <= item <= LARGEST:
                raise too_large(place / step)
        elif item is TWICE:
            raise (place / step).error(_("given twice, with different values"))
        elif item:
            _check_items(item, place / step)
        elif item is not None and len(place.path) + 1 >= DEEPEST:
            raise too_deep(place)


def too_deep(place: Place) -> UserError:
    return Place(place.file).error(_("nesting goes deeper than the limit of {most}").format(most=DEEPEST))


def too_large(place: Place) -> UserError:
    return place.error(_("a number is beyond the limit of ±1,000,000"))


def too_many_actions(place: Place) -> UserError:
    return place.error(_("more than the limit of 100,000 actions"))


def _too_long(place: Place) -> UserError:
    return place.error(
        _("too many values: the limit is 500 combatants, and 100,000 actions or other entries")
    )

"""What a sheet of any game owns, and how it changes hands. `holdings_of(sheet)` is the way in."""

from typing import Any, NamedTuple

from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.rules.spoils import Find

GOLD = "gold"


class Good(NamedTuple):
    """Some of a thing. To move fewer than the sheet has, lower `count` with `_replace`."""

    field: str  # of the sheet: `GOLD`, or the one that lists it
    place: int  # in that list
    name: str
    count: float  # type: ignore[assignment]
    source: str = ""  # names a built-in thing like a term's source, such as `weapon:sword`
    label: str = ""  # what such a thing is called, should it end up in a pack


class Holdings:
    """Sheets never change, so each method gives new ones. This one owns nothing."""

    gear: tuple[str, ...] = ()  # the sources of the built-in things that treasure can be

    def listed(self, sheet: Any) -> list[Good]:
        """All that could be handed over: no claws, spells or broken things."""
        return []

    def give_up(self, sheet: Any, good: Good) -> Any:
        """The places of later things in its list may change."""
        raise not_owned(sheet)

    def give(self, giver: Any, taker: Any, good: Good) -> tuple[Any, Any]:
        """Between two sheets of one game. The thing keeps its figures."""
        raise not_owned(giver)

    def receive(self, sheet: Any, name: str, count: float, gold: bool = False) -> Any:
        """Something known only by its name, such as the treasure of a scene."""
        raise Forbidden("The sheet of {name} has no place for belongings", name=sheet.name)

    def in_new_hands(self, entry: Any) -> Any:
        """Without what was its owner's skill."""
        return entry

    def find(self, sheet: Any, find: Find) -> Any:
        """Treasure. A game with `gear` gives such a thing its figures."""
        return self.receive(sheet, find.name or find.gear, find.count, find.gold)

    def require(self, sheet: Any, good: Good) -> None:
        owned = (
            each for each in self.listed(sheet) if each._replace(count=good.count, label=good.label) == good
        )
        whole = good.field == GOLD or good.count == int(good.count)
        if not (whole and any(0 < good.count <= each.count for each in owned)):
            raise not_owned(sheet)


def holdings_of(sheet: Sheet) -> Holdings:
    kind: type[Holdings] = system_of(sheet).holdings or Holdings
    return kind()


def not_owned(sheet: Sheet) -> Forbidden:
    return Forbidden("{name} does not have that much to give", name=sheet.name)

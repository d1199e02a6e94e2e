"""A fight as a JSON document, and the change from one such document to the next."""

from dataclasses import dataclass, field, fields
from typing import Any

from coema_desktop.formats.codec import Json, Reading, encode
from coema_desktop.formats.place import Place
from coema_desktop.formats.scalars import expected
from coema_desktop.i18n import _
from coema_desktop.rules.fields import Count, Prose
from coema_desktop.rules.fight import AnyFight, Options
from coema_desktop.rules.system import System


@dataclass(frozen=True, kw_only=True)
class _Head:
    options: Options
    roster: tuple[str, ...] = ()  # the order of entry, which a change to an object could not keep
    round: Count = 0
    order: tuple[str, ...] = ()
    acted: tuple[str, ...] = ()
    departed: dict[str, str] = field(default_factory=dict)
    notes: Prose = ""
    ended: bool = False


_SHARED = [f.name for f in fields(_Head) if f.name != "roster"]


@dataclass(frozen=True)
class State:
    """A fight beside its document. Neither is changed: the next state shares what stays the same."""

    fight: AnyFight
    document: Json

    @classmethod
    def of(cls, fight: AnyFight, before: "State | None" = None) -> "State":
        old = before.fight.combatants if before else {}
        written = before.document["combatants"] if before else {}
        head = _Head(roster=tuple(fight.combatants), **{name: getattr(fight, name) for name in _SHARED})
        combatants = {
            id: written[id] if id in old and vars(old[id]) == vars(combatant) else encode(combatant)
            for id, combatant in fight.combatants.items()
        }
        return cls(fight, encode(head) | {"combatants": combatants})

    @classmethod
    def read(cls, system: System, document: Any, place: Place, before: "State | None" = None) -> "State":
        if not isinstance(document, dict):
            raise expected(_("an object in { }"), document, place)
        reading = Reading(system)
        head = reading.read(_Head, {k: v for k, v in document.items() if k != "combatants"}, place)
        written = document.get("combatants")
        if not isinstance(written, dict) or not set(head.order) <= set(head.roster) == set(written):
            raise place.error(_("the combatants do not match the order"))
        fight = system.new_fight()
        for name in _SHARED:
            setattr(fight, name, getattr(head, name))
        for id in head.roster:
            if before and before.document["combatants"].get(id) is written[id]:
                fight.combatants[id] = before.fight[id]
            else:
                fight.combatants[id] = reading.read(system.combatant, written[id], place / id)
                if fight[id].id != id:
                    raise place.error(_("the combatants do not match the order"))
        return cls(fight, document)

    def changed(self, change: Json, place: Place) -> "State":
        return State.read(self.fight.system, patched(self.document, change), place, self)


def difference(before: Json, after: Json) -> Json:
    """A JSON merge patch (RFC 7386)."""
    change: Json = {key: None for key in before if key not in after}
    for key, value in after.items():
        old = before.get(key)
        if old is not value and old != value:
            change[key] = (
                difference(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
            )
    return change


def patched(document: Any, change: Json) -> Json:
    result = dict(document) if isinstance(document, dict) else {}
    for key, value in change.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = patched(result.get(key), value) if isinstance(value, dict) else value
    return result

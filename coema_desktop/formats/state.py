"""A fight as a JSON document, and the change from one such document to the next."""

from copy import copy
from dataclasses import dataclass, fields, make_dataclass
from functools import cache
from typing import Any, get_type_hints

from coema_desktop.formats.codec import Json, Reading, encode
from coema_desktop.formats.place import Place
from coema_desktop.formats.scalars import expected
from coema_desktop.i18n import _
from coema_desktop.rules.fight import AnyFight, Options
from coema_desktop.rules.system import System


@cache
def head_of(kind: type[Any]) -> type[Any]:
    """A dataclass of all that a fight of this class stores beside its combatants."""
    hints = get_type_hints(kind, localns={"System": System}, include_extras=True)
    # The roster is the order of entry, which a change to a JSON object could not keep.
    stored: list[Any] = [("options", Options), ("roster", tuple[str, ...], ())]
    for each in fields(kind):
        if each.name not in ("system", "options", "combatants"):
            stored.append((each.name, hints[each.name], copy(each)))
    return make_dataclass("Head", stored, kw_only=True)


@cache
def _stored_fields(kind: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(head_of(kind)) if each.name != "roster")


@dataclass(frozen=True)
class State:
    """A fight beside its document. Neither is changed: the next state shares what stays the same."""

    fight: AnyFight
    document: Json

    @classmethod
    def of(cls, fight: AnyFight, before: "State | None" = None) -> "State":
        old = before.fight.combatants if before else {}
        written = before.document["combatants"] if before else {}
        kind: type = type(fight)
        values = {name: getattr(fight, name) for name in _stored_fields(kind)}
        head = head_of(kind)(roster=tuple(fight.combatants), **values)
        combatants = {
            id: written[id] if id in old and vars(old[id]) == vars(combatant) else encode(combatant)
            for id, combatant in fight.combatants.items()
        }
        return cls(fight, encode(head) | {"combatants": combatants})

    @classmethod
    def read(cls, system: System, document: Any, place: Place, before: "State | None" = None) -> "State":
        if not isinstance(document, dict):
            raise expected(_("an object in { }"), document, place)
        reading, fight = Reading(system, stored=True), system.new_fight()
        kind: type = type(fight)
        head = reading.read(head_of(kind), {k: v for k, v in document.items() if k != "combatants"}, place)
        written = document.get("combatants")
        if not isinstance(written, dict) or not set(head.order) <= set(head.roster) == set(written):
            raise place.error(_("the combatants do not match the order"))
        for name in _stored_fields(kind):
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

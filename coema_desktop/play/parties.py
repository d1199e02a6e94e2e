"""Parties: who travels together, and how far their adventure has got."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from coema_desktop.formats.codec import Reading, encode
from coema_desktop.formats.documents import without_portrait
from coema_desktop.formats.place import Place
from coema_desktop.formats.scalars import clean_text
from coema_desktop.games import DEFAULT_GAME
from coema_desktop.i18n import _
from coema_desktop.play.characters import unused_name
from coema_desktop.play.custody import Links
from coema_desktop.play.desk import Desk, Row
from coema_desktop.play.game import play_of
from coema_desktop.play.ledger import Cursor, Ledger
from coema_desktop.play.operation import CHARACTER, ENCOUNTER, Operation, document_of
from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.rules.action import Action
from coema_desktop.rules.fields import Count, Positive
from coema_desktop.rules.fight import PARTY as PARTY_SIDE
from coema_desktop.rules.registry import DEFAULT_SYSTEM, SYSTEMS
from coema_desktop.storage.tables import Record

PARTY = "party"


@dataclass(frozen=True)
class Party:
    name: str = ""
    members: tuple[int, ...] = ()  # records; one that lies in the bin is a member again when it returns
    adventure: str = ""
    day: Positive = 1
    minutes: Count = 0  # since the last night
    extra: dict[str, Any] = field(default_factory=dict)

    def after(self, action: Action, system: str = DEFAULT_GAME) -> "Party":
        return play_of(system).party_after(self, action)


def read(record: Record) -> Party:
    return replace(
        Reading(DEFAULT_SYSTEM, stored=True).read(Party, document_of(record), Place(record.name)),
        name=record.name,
    )


def write(operation: Operation, id: int, party: Party) -> None:
    operation.write(operation.get(id), party.name, encode(party) | {"members": list(party.members)})


def load(desk: Desk, id: int) -> Party:
    return read(desk.record(id))


def candidates(desk: Desk, system: str = DEFAULT_GAME) -> list[Row]:
    """Whoever could be a member."""
    return [row for row in desk.rows(CHARACTER) if row.system == system]


def present(desk: Desk, party: Party, system: str = DEFAULT_GAME) -> list[int]:
    live = {row.id for row in candidates(desk, system)}
    return [id for id in party.members if id in live]


def create(desk: Desk, members: Sequence[int] = (), name: str = "", system: str = DEFAULT_GAME) -> int:
    name = clean_text(name) or unused_name(_("The company"), {row.name for row in desk.rows(PARTY)})
    with desk.operation(_("Create “{name}”").format(name=name)) as operation:
        record = operation.add(PARTY, system=system)
        write(operation, record.id, Party(name, tuple(dict.fromkeys(members))))
        return record.id


def rename(desk: Desk, id: int, name: str) -> None:
    if name := clean_text(name):
        _edit(desk, id, _("Rename “{name}”").format(name=name), lambda party: replace(party, name=name))


def change_members(desk: Desk, id: int, add: Sequence[int] = (), remove: Sequence[int] = ()) -> None:
    def change(party: Party) -> Party:
        members = dict.fromkeys((*party.members, *add))
        return replace(party, members=tuple(member for member in members if member not in remove))

    _edit(desk, id, _("Change the members of “{name}”").format(name=desk.record(id).name), change)


def _edit(desk: Desk, id: int, label: str, change: Callable[[Party], Party]) -> None:
    with desk.operation(label) as operation:
        write(operation, id, change(read(operation.get(id))))


def start_encounter(desk: Desk, id: int) -> int:
    """A prepared encounter with the living members in it."""
    members = present(desk, load(desk, id), desk.record(id).system)
    name = unused_name(_("Encounter"), {row.name for row in desk.rows(ENCOUNTER)}, numbered=True)
    with desk.operation(_("Create “{name}”").format(name=name)) as operation:
        system = SYSTEMS[operation.get(id).system]
        fight, links = system.new_fight(system.table_options()), Links()
        for number, member in enumerate(members, 1):
            sheet, key = without_portrait(sheet_of(operation.get(member))), f"member_{number}"
            if isinstance(sheet, system.sheet) and not sheet.is_dead:
                fight.combatants[key], links[key] = system.combatant.of(sheet, key, PARTY_SIDE), member
        return Ledger.create(operation, name, fight, Cursor(links=links)).id

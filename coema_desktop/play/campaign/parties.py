"""Parties: who travels together, and how far their adventure has got."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from coema_desktop.formats.codec import Reading, encode
from coema_desktop.formats.documents import without_portrait
from coema_desktop.formats.place import Place
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play.characters import unused_name
from coema_desktop.play.custody import Links
from coema_desktop.play.desk import Desk, Row
from coema_desktop.play.ledger import Cursor, Ledger
from coema_desktop.play.operation import CHARACTER, ENCOUNTER, Operation, document_of
from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.campaign.adventure import BeginAdventure
from coema_desktop.rules.coema.campaign.rest import DAY, PassTime
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.fields import Count, Positive
from coema_desktop.rules.fight import PARTY as PARTY_SIDE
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

    def after(self, action: Action) -> "Party":
        if isinstance(action, PassTime):
            days, minutes = divmod(self.minutes + action.minutes, DAY)
            return replace(self, day=self.day + days + action.nights, minutes=0 if action.nights else minutes)
        if isinstance(action, BeginAdventure):
            return replace(self, adventure=action.name, day=1, minutes=0)
        return replace(self, adventure="")


def read(record: Record) -> Party:
    return replace(
        Reading(COEMA, stored=True).read(Party, document_of(record), Place(record.name)), name=record.name
    )


def write(operation: Operation, id: int, party: Party) -> None:
    operation.write(operation.get(id), party.name, encode(party) | {"members": list(party.members)})


def load(desk: Desk, id: int) -> Party:
    return read(desk.record(id))


def candidates(desk: Desk) -> list[Row]:
    """Whoever could be a member."""
    return [row for row in desk.rows(CHARACTER) if row.system == COEMA.id]


def present(desk: Desk, party: Party) -> list[int]:
    live = {row.id for row in candidates(desk)}
    return [id for id in party.members if id in live]


def create(desk: Desk, members: Sequence[int] = (), name: str = "") -> int:
    name = clean_text(name) or unused_name(_("The company"), {row.name for row in desk.rows(PARTY)})
    with desk.operation(_("Create “{name}”").format(name=name)) as operation:
        record = operation.add(PARTY, system=COEMA.id)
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
    members = present(desk, load(desk, id))
    name = unused_name(_("Encounter"), {row.name for row in desk.rows(ENCOUNTER)}, numbered=True)
    with desk.operation(_("Create “{name}”").format(name=name)) as operation:
        fight, links = COEMA.new_fight(COEMA.table_options()), Links()
        for number, member in enumerate(members, 1):
            sheet, key = without_portrait(sheet_of(operation.get(member))), f"member_{number}"
            if isinstance(sheet, Character) and sheet.status != "dead":
                fight.combatants[key], links[key] = Figure.of(sheet, key, PARTY_SIDE), member
        return Ledger.create(operation, name, fight, Cursor(links=links)).id

"""A library character as its running fight has it."""

from typing import Any, NamedTuple

from coema_desktop.play.ledger import Ledger
from coema_desktop.play.operation import Operation
from coema_desktop.play.stored_sheets import owner_of, sheet_of
from coema_desktop.rules.fight import PARTY, Combatant, Options
from coema_desktop.storage.tables import Record


class Fighting(NamedTuple):
    combatant: Combatant[Any]  # a copy, with its conditions and its whole sheet, off the field
    options: Options
    fight_name: str


def fighting(operation: Operation, record: Record, id: str) -> Fighting | None:
    """The copy is given this `id`."""
    owner = owner_of(operation, record)
    if owner is None:
        return None
    ledger = Ledger.load(operation, owner)
    fight = ledger.state.fight
    for known_as, linked in ledger.cursor.links.items():
        if linked == record.id and known_as in fight.combatants:
            combatant = fight[known_as].clone()
            combatant.id, combatant.side, combatant.stance, combatant.at = id, PARTY, "fighting", None
            combatant.take_sheet(sheet_of(record))
            return Fighting(combatant, fight.options, owner.name)
    return None

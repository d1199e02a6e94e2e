"""A character has one owner at a time: its sheet follows the one running fight that it is in."""

from dataclasses import replace

from coema_desktop.errors import UserError
from coema_desktop.formats.documents import without_portrait
from coema_desktop.formats.state import State
from coema_desktop.i18n import _
from coema_desktop.play.operation import Operation
from coema_desktop.play.stored_sheets import owner_of, sheet_of, write_sheet
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record

Links = dict[str, int]  # from a combatant's id to its character's record


def with_present_sheets(operation: Operation, state: State, links: Links) -> State:
    """A prepared encounter only refers to its characters."""
    fight = state.fight.clone()
    for id in links.keys() & fight.combatants.keys():
        if record := operation.session.get(Record, links[id]):
            fight[id].take_sheet(without_portrait(sheet_of(record)))
    return State.of(fight, state)


def hand_over(
    operation: Operation,
    encounter: int,
    links: Links,
    before: State,
    after: State,
    running: tuple[bool, bool],
) -> None:
    """Claims, updates and releases the characters, as a fight goes from `before` to `after`."""
    old, new = before.document["combatants"], after.document["combatants"]
    for id, record_id in links.items():
        was, now = running[0] and id in old, running[1] and id in new
        if was == now and (not now or old[id] is new[id]):
            continue
        record = operation.session.get(Record, record_id)
        if record is None or (was and record.owner_id != encounter):
            continue  # it went its own way while this fight lay in the bin
        stored = sheet_of(record)
        if not was:
            _check_free(operation, record, stored, (before if id in old else after).fight[id].present_sheet())
        if id in new:
            sheet = replace(after.fight[id].present_sheet(), portrait=stored.portrait)
            write_sheet(operation, record, sheet, undoable=False)
        if was != now:
            record.owner_id = encounter if now else None
            operation.touch(record)


def _check_free(operation: Operation, record: Record, stored: Sheet, remembered: Sheet) -> None:
    if owner := owner_of(operation, record):
        message = _("{name} is still fighting in “{fight}”. End that fight first.")
        raise UserError(message.format(name=record.name, fight=owner.name))
    if without_portrait(stored) != remembered:
        message = _("The sheet of {name} has changed since, so the fight cannot go back to that point.")
        raise UserError(message.format(name=record.name))

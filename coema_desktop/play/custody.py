"""A character has one owner at a time: its sheet follows the one running fight that it is in."""

from coema_desktop.errors import UserError
from coema_desktop.formats.state import State
from coema_desktop.i18n import _
from coema_desktop.play.fight_sheets import for_fight, is_remembered, write_back
from coema_desktop.play.operation import CHARACTER, Operation
from coema_desktop.play.stored_sheets import owner_of, sheet_of
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import LIVE, Record

Links = dict[str, int]  # from a combatant's id to its character's record


def living_twin(operation: Operation, uid: str, fight: AnyFight) -> Record | None:
    """The live character with this uid, if it can take part in the fight."""
    record = operation.find(CHARACTER, uid) if uid else None
    return record if record and record.system == fight.system.id else None


def to_the_living(operation: Operation, fight: AnyFight, links: Links) -> Links:
    """A link to a deleted character passes to the live one with its uid, as after importing it again."""
    links = dict(links)
    for id in links.keys() & fight.combatants.keys():
        record = operation.session.get(Record, links[id])
        if record is None or record.place != LIVE:
            twin = living_twin(operation, record.uid if record else fight[id].sheet.uid, fight)
            if twin and all(links.get(other) != twin.id for other in fight.combatants):
                links[id] = twin.id
    return links


def with_present_sheets(operation: Operation, state: State, links: Links) -> State:
    """A prepared encounter only refers to its characters."""
    fight = state.fight.clone()
    for id in links.keys() & fight.combatants.keys():
        if record := operation.session.get(Record, links[id]):
            fight[id].take_sheet(for_fight(sheet_of(record)))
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
            continue  # `linking.unlinked` reports it
        remembered = (before if id in old else after).fight[id].present_sheet()
        if not was:
            _check_free(operation, record, remembered)
        if id in new:
            write_back(operation, record, remembered, after.fight[id].present_sheet())
        if was != now:
            set_owner(operation, record, encounter if now else None)


def set_owner(operation: Operation, record: Record, encounter: int | None) -> None:
    if record.owner_id != encounter:
        record.owner_id = encounter
        operation.touch(record)


def _check_free(operation: Operation, record: Record, remembered: Sheet) -> None:
    if owner := owner_of(operation, record):
        message = _("{name} is still fighting in “{fight}”. End that fight first.")
        raise UserError(message.format(name=record.name, fight=owner.name))
    if not is_remembered(sheet_of(record), remembered):
        message = _("The sheet of {name} has changed since, so the fight cannot go back to that point.")
        raise UserError(message.format(name=record.name))

"""A creature or a combatant becomes a named non-player character."""

from dataclasses import replace

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Line
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play import linking
from coema_desktop.play.adventures import diary, store
from coema_desktop.play.adventures.people import enlist
from coema_desktop.play.custody import living_twin
from coema_desktop.play.desk import Desk
from coema_desktop.play.ledger import Ledger
from coema_desktop.play.operation import Operation
from coema_desktop.play.stored_sheets import add_sheet
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record


def name_creature(desk: Desk, creature: Sheet, name: str, adventure: int | None = None) -> int:
    """It joins the people of `adventure`, or else of the only one under way in its game."""
    with desk.operation(_("Create “{name}”").format(name=clean_text(name))) as operation:
        person = _add(operation, creature, name)
        running = [each.id for each in store.running(operation) if each.system == person.system]
        if home := adventure or (running[0] if len(running) == 1 else None):
            enlist(operation, home, person)
            _tell(operation, operation.get(home), person, creature.name)
        return person.id


def name_combatant(desk: Desk, encounter: int, id: str, name: str) -> int:
    """Before, during or after the fight, with the wounds and the gear that it has there.

    During the fight it is a step of the fight's own history: see `follow`.
    """
    running = desk.record(encounter).kind == "running"
    with desk.operation("" if running else _("Create “{name}”").format(name=clean_text(name))) as operation:
        ledger = Ledger.load(operation, operation.get(encounter))
        combatant = ledger.state.fight[id]
        if id in ledger.cursor.links:
            raise UserError(_("{name} is among the characters already").format(name=combatant.name))
        person = _add(operation, combatant.present_sheet(), name)
        _introduce(operation, linking.adopt(operation, ledger, id, person), person, combatant.name)
        return person.id


def follow(operation: Operation, before: Ledger, after: Ledger) -> Ledger:
    """When a fight undoes a naming, the character goes to the bin. It returns when that is redone."""
    old, new = before.state.fight.combatants, after.state.fight.combatants
    for id in before.cursor.linked_at.keys() - after.cursor.linked_at.keys():
        person = operation.session.get(Record, after.cursor.links.get(id, 0))
        if person and id in new and _is_nobody(operation, after, id, person.uid):
            after = linking.disown(operation, after, id, person)
            diary.forget(operation, person.uid)
    for id in (old.keys() & new.keys()) - after.cursor.links.keys():
        if new[id].sheet.uid and _is_nobody(operation, before, id, new[id].sheet.uid):
            after = linking.adopt_again(operation, after, id)
            if id in after.cursor.links:
                _introduce(operation, after, operation.get(after.cursor.links[id]), old[id].name)
    return after


def _is_nobody(operation: Operation, ledger: Ledger, id: str, named: str) -> bool:
    """Neither the character whose uid is `named`, nor another here. An imported foe has a uid too."""
    fight = ledger.state.fight
    return fight[id].sheet.uid != named and not living_twin(operation, fight[id].sheet.uid, fight)


def _introduce(operation: Operation, ledger: Ledger, person: Record, was: str) -> None:
    home = store.scene_of(operation, operation.get(ledger.id))
    for adventure in [home[0]] if home else store.travelled_by(operation, ledger.cursor.links.values()):
        if not home:  # a scene's people are found through its encounters
            enlist(operation, adventure.id, person)
        _tell(operation, adventure, person, was)


def _tell(operation: Operation, adventure: Record, person: Record, was: str) -> None:
    """In secret, since the players may not have met them."""
    if adventure.kind == "running":
        text = _("{name} enters the story").format(name=person.name)
        detail = "" if was == person.name else was
        diary.append(operation, adventure, [Line(text, detail, "adventure", secret=True, source=person.uid)])


def _add(operation: Operation, sheet: Sheet, name: str) -> Record:
    if not (name := clean_text(name)):
        raise UserError(_("A character needs a name"))
    return add_sheet(operation, replace(sheet, name=name, kind="npc", uid=""))

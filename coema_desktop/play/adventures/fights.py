"""What a fight writes in the diary when it ends, and takes back when it is reopened."""

import contextlib
from dataclasses import replace
from datetime import date

from coema_desktop.formats.adventures import Line, Scene
from coema_desktop.play.adventures import diary, store
from coema_desktop.play.game import play_of
from coema_desktop.play.ledger import Ledger
from coema_desktop.play.operation import DamagedRecord, Operation
from coema_desktop.play.players_view import as_known
from coema_desktop.rules.fight import PARTY
from coema_desktop.storage.tables import Record
from coema_desktop.words.diary import fates, fight_text, unseen


def scene_of(operation: Operation, encounter: Record) -> tuple[Record, Scene] | None:
    """The adventure and the scene that an encounter belongs to."""
    for record in store.mentioning(operation, encounter.uid):
        with contextlib.suppress(DamagedRecord):
            for scene in store.read(record).scenes:
                if encounter.uid in scene.encounters:
                    return record, scene
    return None


def follow(operation: Operation, before: Ledger, after: Ledger) -> Ledger:
    """Dates a fight that has just ended. These writes are undone by the fight's own history."""
    ended = after.phase == "ended"
    if ended and before.phase == "ended" and after.cursor.position != before.cursor.position:  # corrected
        _take_back(operation, operation.get(after.id).uid)
        _tell(operation, operation.get(after.id), after)
    if ended == (before.phase == "ended"):
        return after
    record = operation.get(after.id)
    if ended and before.started:
        _tell(operation, record, after)
    elif not ended:
        _take_back(operation, record.uid)
    return replace(after, cursor=replace(after.cursor, ended_on=diary.tonight() if ended else "")).save(
        operation
    )


def ended_on(operation: Operation, record: Record, ledger: Ledger) -> str:
    """A fight that was imported, or ended by an earlier release, has only its last action or its record."""
    position = ledger.cursor.position
    if ledger.phase != "ended" or ledger.cursor.ended_on or not position:
        return ledger.cursor.ended_on
    (last,) = ledger.entries(operation, position - 1, position)
    return getattr(last.played.action, "date", "") or date.fromtimestamp(record.changed_at).isoformat()


def _tell(operation: Operation, record: Record, after: Ledger) -> None:
    fight, position = as_known(after.state.fight), after.cursor.position
    lasting = {id: linked for id, linked in after.cursor.links.items() if id in fight.combatants}
    adventures = {each.id: each for each in store.travelled_by(operation, lasting.values())}
    if (home := scene_of(operation, record)) and home[0].kind != "ended":
        adventures = {home[0].id: home[0]}
    if not adventures:
        return
    (last,) = after.entries(operation, position - 1, position)
    secret = unseen(fight)
    seen = fates(each for id, each in fight.combatants.items() if id not in secret)
    hidden = fates(each for id, each in fight.combatants.items() if id in secret)
    lines = [Line(fight_text(after.name, fight), seen, "fight", aside=hidden)]
    for id, each in fight.combatants.items():
        if each.present_sheet().is_dead and (id in lasting or each.side == PARTY):
            lines.append(replace(diary.death_of(each.name, after.name), secret=id in secret))
    lines += play_of(fight.system.id).diary_of_action(last.played, fight)
    for adventure in adventures.values():
        diary.append(
            operation, adventure, [replace(line, source=record.uid) for line in lines], undoable=False
        )


def _take_back(operation: Operation, source: str) -> None:
    for record in store.mentioning(operation, source):
        with contextlib.suppress(DamagedRecord):
            adventure = store.read(record)
            kept = tuple(line for line in adventure.diary if line.source != source)
            store.write(operation, record, replace(adventure, diary=kept), undoable=False)

"""What a fight writes in the diary when it ends, and takes back when it is reopened."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from coema_desktop.formats.adventures import Line
from coema_desktop.formats.place import Place
from coema_desktop.formats.state import State
from coema_desktop.play.adventures import diary, naming, store, treasure
from coema_desktop.play.game import play_of
from coema_desktop.play.ledger import Ledger, standing
from coema_desktop.play.operation import DamagedRecord, Operation
from coema_desktop.play.players_view import as_known
from coema_desktop.rules.fight import PARTY, AnyFight
from coema_desktop.rules.master import End
from coema_desktop.rules.referee import Played
from coema_desktop.storage.tables import Record
from coema_desktop.words.diary import fates, fight_text, unseen


def follow(operation: Operation, before: Ledger, after: Ledger) -> Ledger:
    """Called after every change to a fight. These writes are undone by the fight's own history."""
    after = naming.follow(operation, before, after)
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
    if (home := store.scene_of(operation, record)) and home[0].kind != "ended":
        adventures = {home[0].id: home[0]}
    (last,) = after.entries(operation, position - 1, position)
    if home and isinstance(end := last.played.action, End) and end.treasure:
        poorer = treasure.after_taking(store.read(home[0]), home[1].uid, end.treasure, record.uid)
        store.write(operation, home[0], poorer, undoable=False)
    if not adventures:
        return
    secret, corpses = unseen(fight), _dead_from_the_start(operation, after)
    fought = {id: each for id, each in fight.combatants.items() if id not in corpses}
    seen = fates(each for id, each in fought.items() if id not in secret)
    hidden = fates(each for id, each in fought.items() if id in secret)
    lines = [
        *_checks(_log(operation, after), fight),
        Line(fight_text(after.name, fight), seen, "fight", aside=hidden),
    ]
    for id, each in fought.items():
        if each.present_sheet().is_dead and (id in lasting or each.side == PARTY):
            lines.append(replace(diary.death_of(each.name, after.name), secret=id in secret))
    lines += play_of(fight.system.id).diary_of_action(last.played, fight)
    for adventure in adventures.values():
        diary.append(
            operation, adventure, [replace(line, source=record.uid) for line in lines], undoable=False
        )


def _dead_from_the_start(operation: Operation, ledger: Ledger) -> set[str]:
    """A villain who was killed a scene early still has a place in this one, but does not die twice."""
    first = ledger.cursor.first or 0
    (entry,) = ledger.entries(operation, first, first + 1)
    if not entry.start:
        return set()
    start = State.read(ledger.state.fight.system, entry.start, Place(ledger.name), ledger.state)
    return {id for id, each in start.fight.combatants.items() if each.present_sheet().is_dead}


def _log(operation: Operation, ledger: Ledger) -> list[Played]:
    first = ledger.cursor.first or 0
    entries = ledger.entries(operation, first, ledger.cursor.position)
    return [entries[place].played for place in standing(entries, first)]


def _checks(log: list[Played], fight: AnyFight) -> Iterator[Line]:
    """The party's notable ones. Written only now, they are as the last correction left them."""
    party = {id for id, each in fight.combatants.items() if each.side == PARTY}
    for played in log:
        if played.action.do == "check" and played.action.actor_id in party:
            yield from play_of(fight.system.id).diary_of_check(played, fight)


def _take_back(operation: Operation, source: str) -> None:
    for record in store.mentioning(operation, source):
        with contextlib.suppress(DamagedRecord):
            store.write(operation, record, treasure.put_back(store.read(record), source), undoable=False)
    diary.forget(operation, source)

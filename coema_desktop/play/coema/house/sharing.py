"""House rules and creatures, to and from one file."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from coema_desktop.formats import json_text
from coema_desktop.formats.codec import Json
from coema_desktop.formats.coema.house import TOPICS, House, read_house, write_house
from coema_desktop.formats.files import read_bytes
from coema_desktop.formats.place import Place
from coema_desktop.i18n import _
from coema_desktop.play.bestiary import CREATURE
from coema_desktop.play.coema.house import editing, faults
from coema_desktop.play.coema.house.rules import overlaid, own_rules
from coema_desktop.play.desk import Desk
from coema_desktop.play.game import Shared
from coema_desktop.play.operation import Operation
from coema_desktop.play.stored_sheets import add_sheet, sheet_of, write_sheet
from coema_desktop.rules.coema.character import Character
from coema_desktop.words.coema.catalogue.summaries import definition_name


def export_house(desk: Desk) -> Json:
    with desk.reading() as operation:
        sheets = (sheet_of(operation.get(row.id)) for row in desk.rows(CREATURE))
        creatures = tuple(sheet for sheet in sheets if isinstance(sheet, Character))
        return write_house(replace(own_rules(operation), creatures=creatures))


def import_house_files(desk: Desk, paths: Iterable[Path], update: bool = False) -> Shared:
    """All or nothing."""
    files = [(json_text.parse(read_bytes(path), Place(str(path))), Place(str(path))) for path in paths]
    report = Shared()
    with desk.operation(_("Import")) as operation:
        for document, place in files:
            import_house(operation, document, place, update, report)
    return report


def import_house(
    operation: Operation, document: Any, place: Place, update: bool = False, report: Shared | None = None
) -> Shared:
    """A definition with the same name, or a creature with the same uid, is replaced only with `update`."""
    report = report or Shared()
    incoming, own = read_house(document, place, report.warnings), own_rules(operation)
    faults.check(incoming, place, among=overlaid(own, incoming))
    taken: dict[str, Any] = {topic: [] for topic in TOPICS}
    for topic in TOPICS:
        here = own.on(topic)
        for name, definition in incoming.on(topic).items():
            if name in here and here[name] != definition and not update:
                report.kept.append(definition_name(definition))
            elif here.get(name) != definition:
                report.taken.append(definition_name(definition))
                taken[topic].append(definition)
    merged = overlaid(own, House(**taken, without_examples=incoming.without_examples, extra=incoming.extra))
    if merged != own:
        report.records.append(editing.write(operation, merged))
    for creature in incoming.creatures:
        _import_creature(operation, replace(creature, kind="npc"), update, report)
    return report


def _import_creature(operation: Operation, creature: Character, update: bool, report: Shared) -> None:
    existing = operation.find(CREATURE, creature.uid)
    if existing and not update:
        if replace(sheet_of(existing), kind="npc") != creature:
            report.kept.append(creature.name)
        return
    if existing:
        write_sheet(operation, existing, creature)
    record = existing or add_sheet(operation, creature, CREATURE)
    if record.id in operation.touched:
        report.taken.append(creature.name)
        report.records.append(record)

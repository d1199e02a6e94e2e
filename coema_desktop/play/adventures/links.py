"""What `@name` can stand for in a scene's notes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from coema_desktop.formats.adventures import Adventure, Link, LinkType, Scene
from coema_desktop.play import bestiary
from coema_desktop.play.adventures import store
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import CHARACTER, ENCOUNTER, Operation
from coema_desktop.words.notes import mentioned


class Target(NamedTuple):
    """Something to link to, under its present name."""

    name: str
    type: LinkType
    key: int | str  # a record, a scene's uid, or the id of a built-in creature


def targets(desk: Desk, adventure: Adventure, system: str) -> Iterator[Target]:
    """Where several have one name, the first is meant unless another is picked."""
    with desk.reading() as operation:
        fights = store.encounters_of(operation, *adventure.scenes)
    yield from (Target(scene.name, "scene", scene.uid) for scene in adventure.scenes)
    yield from (Target(record.name, "encounter", record.id) for record in fights)
    yield from (Target(row.name, "character", row.id) for row in desk.rows(CHARACTER))
    yield from (Target(each.name, "creature", each.key) for each in bestiary.listing(desk, system=system))
    ids = {record.id for record in fights}
    yield from (Target(row.name, "encounter", row.id) for row in desk.rows(ENCOUNTER) if row.id not in ids)


def link_to(desk: Desk, target: Target) -> Link:
    return Link(
        target.name, target.type, target.key if isinstance(target.key, str) else desk.record(target.key).uid
    )


def by_name(desk: Desk, adventure: Adventure, system: str) -> dict[str, Target]:
    return {target.name: target for target in reversed(list(targets(desk, adventure, system)))}


def pinned(desk: Desk, scene: Scene, known: dict[str, Target]) -> Scene:
    """With a link for each `@name` that its notes have, and no others. Those that it has already stay."""
    kept = {link.name: link for link in scene.links}
    names = mentioned(scene.notes, kept.keys() | known.keys())
    return replace(scene, links=tuple(kept.get(name) or link_to(desk, known[name]) for name in names))


def resolve(operation: Operation, adventure: Adventure, link: Link) -> Target | None:
    """None if what it stood for has gone."""
    if link.type == "scene":
        scene = adventure.scene(link.uid)
        return Target(scene.name, "scene", scene.uid) if scene else None
    if record := operation.find(link.type, link.uid):
        return Target(record.name, link.type, record.id)
    if link.type == "creature" and (sheet := bestiary.find_built_in(link.uid)):
        return Target(sheet.name, "creature", link.uid)
    return None


def resolved(operation: Operation, adventure: Adventure, scene: Scene) -> dict[str, Target]:
    """By the name that stands in the notes."""
    return {link.name: target for link in scene.links if (target := resolve(operation, adventure, link))}

"""A scene's treasure on its way to the party. The scene keeps count of what was taken, and by what."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import BY_HAND, Adventure, Scene, Treasure
from coema_desktop.i18n import _
from coema_desktop.play.adventures import diary, store
from coema_desktop.play.adventures.doings import loot_line
from coema_desktop.play.desk import Desk
from coema_desktop.play.interlude import gather
from coema_desktop.play.stored_sheets import write_sheet
from coema_desktop.rules.master import hand_treasure
from coema_desktop.rules.spoils import Find
from coema_desktop.words.speaker import refusing


def as_find(treasure: Treasure, to: str, count: float, prepared: bool = True) -> Find:
    gold = treasure.kind == "gold"
    return Find(to=to, name=treasure.name, count=count, gold=gold, gear=treasure.gear, prepared=prepared)


def hand_out(desk: Desk, id: int, uid: str, finds: Sequence[Find]) -> None:
    """Between fights. Each find goes `to` a character's record, as text."""
    if not finds:
        raise UserError(_("Choose who takes what"))
    with desk.operation(_("Hand out the treasure")) as operation:
        record, takers = operation.get(id), list(dict.fromkeys(int(find.to) for find in finds))
        store.write(operation, record, after_taking(store.read(record), uid, finds, BY_HAND))
        company = gather(operation, takers)
        with refusing(company):
            events = [hand_treasure(company, find) for find in finds]
        for taker in takers:
            write_sheet(operation, operation.get(taker), company[str(taker)].present_sheet())
        diary.append(operation, record, [loot_line(company, events)])


def after_taking(adventure: Adventure, uid: str, finds: Iterable[Find], source: str) -> Adventure:
    """`uid` is the scene's, and `source` is what takes the treasure."""
    prepared = [find for find in finds if find.prepared]
    scenes = (_less(scene, prepared, source) if scene.uid == uid else scene for scene in adventure.scenes)
    return replace(adventure, scenes=tuple(scenes))


def _less(scene: Scene, finds: Sequence[Find], source: str) -> Scene:
    listed = list(scene.treasure)
    for find in finds:
        owed = find.count
        for place, each in enumerate(listed):
            if as_find(each, find.to, find.count) == find and (count := min(owed, each.left)):
                listed[place] = replace(each, taken=each.taken | {source: each.taken.get(source, 0) + count})
                owed -= count
    return replace(scene, treasure=tuple(listed))


def put_back(adventure: Adventure, source: str) -> Adventure:
    def restored(each: Treasure) -> Treasure:
        return replace(each, taken={by: count for by, count in each.taken.items() if by != source})

    scenes = (replace(scene, treasure=tuple(map(restored, scene.treasure))) for scene in adventure.scenes)
    return replace(adventure, scenes=tuple(scenes))


def as_taken(new: Iterable[Treasure], old: Iterable[Treasure]) -> tuple[Treasure, ...]:
    """A newer file of the adventure does not refill a chest that the party has emptied."""
    taken = {(each.kind, each.name, each.gear): each.taken for each in old}
    return tuple(replace(each, taken=taken.pop((each.kind, each.name, each.gear), {})) for each in new)

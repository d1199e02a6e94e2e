"""Kills a process in the middle of real work, and looks at what is left.

A worker is forked from a warm process, so a kill costs milliseconds. It tells how many operations it has
finished; the library must then be as a calm run leaves it after that many, or after one more.
"""

import contextlib
import io
import itertools
import os
import random
import signal
import tempfile
import time
import traceback
import uuid
from collections import Counter
from dataclasses import replace
from pathlib import Path

from PIL import Image

from coema_desktop.picture_ids import ids_in
from coema_desktop.play import characters, encounters, parties, pictures
from coema_desktop.play.adventures import course, diary, scenes, store
from coema_desktop.play.correction import Correction
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.play.library import bin
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.field import Area, Map
from coema_desktop.rules.master import End
from coema_desktop.rules.placing import PlaceFigure, SetMap
from coema_desktop.storage import backups
from tests.play.exchange.copies import edited
from tests.storage.libraries import contents, sql, wound
from tests.table import CASES, diper, guard

HERO, GUARD = diper(), guard()
FILES = [CASES / "replay" / "coema-luck.json", CASES / "characters" / "ilaria.json"]


class _SteadyDice(Dice):
    def roll(self, sides, roller, purpose):
        return sides // 2


def work(path):
    """Yields after each operation. It does the same every time, to the last uid."""
    numbers = itertools.count()
    uuid.uuid4 = lambda: uuid.UUID(int=next(numbers))
    desk = Desk(path)
    yield
    for turn in range(2):
        yield (hero := characters.create(desk, HERO))
        yield characters.edit(desk, hero, lambda sheet: replace(sheet, notes="A long life. " * 9000))
        yield desk.undo()
        yield (fight := Encounter(desk, encounters.create(desk, f"Fight {turn}"), _SteadyDice()))
        join, links = fight.joining([Arrival(HERO, "party", character=hero), Arrival(GUARD, "foes", 3)])
        yield fight.perform(join, links=links)
        yield fight.perform(COEMA.actions["round"]())
        yield fight.perform(wound("sir_diper", 2))
        yield characters.edit(desk, hero, lambda sheet: replace(sheet, gold=99))
        yield fight.undo()
        yield transfer.import_files(desk, FILES)
        yield backups.take(path, "automatic")
        yield desk.delete(fight.id)
        yield bin.empty(desk)
        yield from _merging(desk, hero, path.with_name("sent.json"))
        yield from _adventuring(desk, hero, turn)


def _merging(desk, hero, file):
    yield transfer.export_to(desk, hero, file, for_player=True)
    yield characters.edit(desk, hero, lambda sheet: replace(sheet, reserve=2))
    yield transfer.import_files(desk, [edited(file, gold=70)], merge=True)
    merged = characters.load(desk, hero)
    assert (merged.reserve, merged.gold) == (2, 70)
    yield desk.undo()
    yield desk.redo()


def _adventuring(desk, hero, turn):
    yield (party := parties.create(desk, [hero], f"Party {turn}"))
    yield (adventure := course.create(desk, f"Adventure {turn}"))
    yield course.begin_plainly(desk, party, adventure)
    scene = store.load(desk, adventure).scenes[0].uid
    yield scenes.write_notes(desk, adventure, scene, "A long road. " * 500)
    yield diary.add_line(desk, adventure, "They set out.")
    yield (fight := Encounter(desk, scenes.new_encounter(desk, adventure, scene), _SteadyDice()))
    arrivals = [Arrival(characters.load(desk, hero), "party", character=hero), Arrival(GUARD, "foes")]
    join, links = fight.joining(arrivals)
    yield fight.perform(join, links=links)
    (figure,) = links
    yield (picture := pictures.add(desk, _picture(turn)))
    yield fight.perform(SetMap(map=Map(picture.id, Area(0, 0, 40, 30), (Area(5, 5, 4, 4),))))
    yield fight.perform(PlaceFigure(on=figure, at=(3, 4)))
    yield fight.perform(wound(figure, 2, "head"))
    blow = fight.log()[-1]
    yield fight.perform(COEMA.actions["round"]())
    correction = Correction(fight, blow)
    correction.action = wound(figure, 1, "head")
    yield correction.apply("Two points")
    yield fight.perform(End())
    yield course.end_plainly(desk, adventure)


def _picture(shade):
    file = io.BytesIO()
    Image.new("L", (400, 300), shade).save(file, "PNG")
    return file.getvalue()


def _fork(path, calm):
    """Gives its id, and the pipe on which it reports. A calm one copies the library after each operation."""
    reading, writing = os.pipe()
    if pid := os.fork():
        os.close(writing)
        return pid, os.fdopen(reading, "rb")
    try:
        for number, _done in enumerate(work(path), 1):
            if calm:
                path.with_name(f"after-{number}").write_bytes(path.read_bytes())
            os.write(writing, b".")
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def kill_repeatedly(kills, seed):
    """Counts where the kills fell. Any loss fails an assertion."""
    chance, tally = random.Random(seed), Counter()
    with tempfile.TemporaryDirectory() as folder:
        with contextlib.closing(Desk(Path(folder, "warm.sqlite"))) as warm:
            transfer.import_files(warm, FILES)
        started = time.perf_counter()
        pid, pipe = _fork(Path(folder, "calm.sqlite"), calm=True)
        with pipe:
            count = len(pipe.read())
        assert os.waitpid(pid, 0)[1] == 0
        pace = (time.perf_counter() - started) / count
        states = [([], []), *(contents(Path(folder, f"after-{n + 1}")) for n in range(count))]
    while tally["kills"] < kills:
        with tempfile.TemporaryDirectory() as folder:
            _kill_once(Path(folder, "library.sqlite"), states, chance, pace, tally)
    return tally


def _kill_once(path, states, chance, pace, tally):
    journal = Path(f"{path}-journal")
    pid, pipe = _fork(path, calm=False)
    with pipe:
        done = len(pipe.read(chance.randrange(len(states) - 1)))
        deadline, aimed = time.perf_counter() + chance.uniform(0, 2 * pace), chance.random() < 0.5
        while time.perf_counter() < deadline and not (aimed and journal.exists()):
            pass  # half of the kills wait for a write to begin, since writes are brief
        os.kill(pid, signal.SIGKILL)
        done += len(pipe.read())
    status = os.waitpid(pid, 0)[1]
    if not os.WIFSIGNALED(status):
        assert status == 0
        return
    tally.update({"kills": 1, "during a write": journal.exists()})
    with contextlib.closing(Desk(path)) as desk:
        assert all(desk.library.picture(id) for id in ids_in(str(contents(path))))
    for file in (path, *(backup.path for backup in backups.backups_of(path))):
        assert sql(file, "PRAGMA integrity_check") == [("ok",)]
    assert contents(path) in states[done : done + 2], f"after {done} operations"

"""Libraries to test with, and a way to compare them."""

import contextlib
import json
import sqlite3

from coema_desktop.formats import json_text
from coema_desktop.formats.documents import write_character
from coema_desktop.play import characters, encounters, parties
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.rules.coema.system import COEMA
from tests.table import CASES, diper, guard, ilaria


def case(name):
    return json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))


def saved(folder, document, name="file.json"):
    path = folder / name
    path.write_bytes(document if isinstance(document, bytes) else json_text.dump(document))
    return path


def sheet_file(folder, sheet, name="file.json", for_player=False):
    return saved(folder, write_character(sheet, for_player), name)


def wound(on, points=1, part="torso"):
    return COEMA.actions["wound"](on=on, part=part, points=points)


def start_fight(desk, character, name="Il corridoio"):
    """The character faces a guard, and has lost two points of the torso."""
    encounter = Encounter(desk, encounters.create(desk, name))
    arrivals = [
        Arrival(characters.load(desk, character), "party", character=character),
        Arrival(guard(), "foes"),
    ]
    join, links = encounter.joining(arrivals)
    encounter.perform(join, links=links)
    encounter.perform(wound(next(iter(links)), 2))
    encounter.close()
    return encounter.id


def furnish(desk):
    """Two characters in a party, one of them fighting, and a guard in the bin."""
    hero, mage = characters.create(desk, diper(luck=3)), characters.create(desk, ilaria())
    desk.delete(characters.create(desk, guard()))
    return hero, mage, parties.create(desk, [hero, mage], "La compagnia"), start_fight(desk, hero)


def id_of(desk, name):
    (id,) = [row.id for row in desk.rows() if row.name == name]
    return id


def names(desk, type=None):
    return [row.name for row in desk.rows(type)]


def sql(path, statement, *values):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def contents(path, places=("live", "binned")):
    """All that a user could tell apart: no revisions, no times, nothing discarded."""
    within = f"place IN ({', '.join('?' * len(places))})"
    records = sql(
        path, f"SELECT id, type, uid, name, place, owner_id, data FROM record WHERE {within}", *places
    )
    entries = f"SELECT entry.* FROM entry JOIN record ON id = encounter_id WHERE {within}"
    return sorted(records), sorted(sql(path, entries, *places))


def garble(desk, id, data='{"name": "SiR Di'):
    sql(desk.library.path, "UPDATE record SET data = ? WHERE id = ?", data, id)


def wreck(path):
    """Overwrites every page but the first."""
    data = path.read_bytes()
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xa5" * (len(data) - 4096))

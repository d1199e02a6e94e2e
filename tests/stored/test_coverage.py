"""The first release's fixtures use all that it could store: a key at its default is not written."""

import contextlib
import json
import re
import sqlite3
from collections import defaultdict

from coema_desktop.formats.state import patched
from tests.stored import pin
from tests.stored.release import RELEASE, RULE_SETS, document

KEYS = (RELEASE / "keys.txt").read_text(encoding="utf-8").splitlines()
NEVER_WRITTEN = ["d20 combatant.initiative"]  # that game has no initiative


def stored_documents(library):
    """The raw JSON, by the name that the pin gives it."""
    found = defaultdict(list)
    with contextlib.closing(sqlite3.connect(library)) as file:
        for key, value in file.execute("SELECT key, value FROM setting"):
            found[f"setting {key}"].append(json.loads(value))
        for id, type, system, data in file.execute("SELECT id, type, system, data FROM record").fetchall():
            data = json.loads(data)
            found[f"{system} sheet" if type == "character" else f"record {type}"].append(data)
            state = {}
            for (entry,) in file.execute(
                "SELECT data FROM entry WHERE encounter_id = ? ORDER BY number", [id]
            ):
                entry = json.loads(entry)
                state = patched(entry["start"] or state, entry["step"]["change"])
                found[f"{system} do:{entry['step']['do']}"].append(entry["step"])
                found[f"{system} fight"].append(state)
                found[f"{system} options"].append(state.get("options", {}))
                found[f"{system} combatant"] += state.get("combatants", {}).values()
    found["record house"].append(document("house.json"))  # only a file has its creatures
    return found


def is_used(key, documents):
    root = max((root for root in documents if f"{key}.".startswith(f"{root}.")), key=len, default=None)
    values = documents.get(root, [])
    for step in re.findall(r"\[\]|\{\}|\w+", key.removeprefix(root or "")):
        if step in ("[]", "{}"):
            values = [item for value in values for item in (value if step == "[]" else value.values())]
        else:
            values = [value[step] for value in values if step in value]
    return bool(values)


def test_every_action_and_field_is_used(opened):
    documents = stored_documents(opened("everything").library.path)
    assert [key for key in KEYS if not is_used(key, documents)] == NEVER_WRITTEN


def test_every_type_of_record_is_there(opened):
    types = {row.type for row in opened("everything").rows()}
    assert types == {"character", "creature", "encounter", "house", "party", "tables"}


def test_the_releases_keys_are_all_pinned():
    assert set(KEYS) <= pin.pinned()
    actions = {id: sum(bool(re.fullmatch(rf"{id} do:\w+", key)) for key in KEYS) for id in RULE_SETS}
    assert actions == {"coema": 42, "d20": 29, "kairon": 25, "rolemaster": 21}

"""The files in fixtures/release-1, all written by commit fa93650. They are never made again.

- `everything.sqlite` and the exported files use every action and field. `keys.txt` lists those.
- `played.sqlite` comes from use of the window.
- Each `.expected.json` has what that commit read from its library, defaults included.
"""

import json
from pathlib import Path

RELEASE = Path(__file__).parents[1] / "fixtures" / "release-1"
LIBRARIES = ("everything", "played")
RULE_SETS = ("coema", "d20", "kairon", "rolemaster")


def document(name):
    return json.loads((RELEASE / name).read_bytes())


def expected(library):
    """By the record's name and rule set."""
    entries = document(f"{library}.expected.json")
    return {(entry["record"]["name"], entry["record"]["system"]): entry for entry in entries}


def id_of(name, system="coema"):
    return expected("everything")[name, system]["record"]["id"]

import contextlib
import copy
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coema_desktop.errors import UserError
from coema_desktop.formats import json_text
from coema_desktop.formats.scalars import clean_text
from coema_desktop.play import characters
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.gear import WEAPONS
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.skills import SKILLS
from coema_desktop.words.log import describe
from tests.cli.running import coema
from tests.storage.libraries import case, saved
from tests.table import CASES, guard

ENCOUNTERS = sorted(
    path.stem for path in (CASES / "replay").glob("*.json") if not path.stem.endswith("expected")
)
SHORT = [name for name in ENCOUNTERS if "long" not in name]
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    3,
    20,
    999_999,
    0.5,
    "",
    "x",
    "1/0",
    "head",
    "sword",
    "diper",
    [],
    [[]],
    {},
]


@contextlib.contextmanager
def new_desk():
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Desk(Path(folder, "l.sqlite"))) as desk:
        yield desk, Path(folder)


names = st.text(min_size=1).filter(clean_text)
anything = st.recursive(
    st.booleans() | st.integers(-99, 99) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)
sheets = st.builds(
    guard,
    name=names,
    notes=st.text(),
    characteristics=st.fixed_dictionaries(dict.fromkeys(CHARACTERISTICS, st.integers(0, 30))),
    skills=st.dictionaries(st.sampled_from(list(SKILLS)), st.integers(0, 20), max_size=4),
    weapons=st.lists(st.sampled_from(list(WEAPONS)), max_size=3).map(tuple),
    items=st.lists(st.builds(Item, names, st.floats(0, 1000), st.integers(0, 99)), max_size=3).map(tuple),
    wounds=st.dictionaries(st.sampled_from(PARTS), st.integers(0, 9), max_size=2),
    luck=st.integers(0, 9),
    extra=st.dictionaries(st.sampled_from(["Motto", "x y", "extra"]), anything, max_size=2),
)


@settings(max_examples=20)
@given(sheets)
def test_a_character_exported_and_imported_is_the_same(sheet):
    with new_desk() as (desk, folder), new_desk() as (other, _folder):
        id = characters.create(desk, sheet)
        transfer.export_to(desk, id, folder / "out.json")
        (record,) = transfer.import_files(other, [folder / "out.json"]).added
        assert characters.load(other, record.id) == characters.load(desk, id)


@cache
def exported(name):
    with new_desk() as (desk, _folder):
        (record,) = transfer.import_files(desk, [CASES / "replay" / f"{name}.json"]).added
        return transfer.export(desk, record.id) | {"uid": name}


@pytest.mark.parametrize("name", ENCOUNTERS)
def test_an_encounter_exported_and_imported_is_the_same_and_replays_alike(desk, tmp_path, name):
    file = saved(tmp_path, exported(name))
    report = transfer.import_files(desk, [file])
    assert (transfer.export(desk, report.added[0].id), report.warnings) == (exported(name), [])
    assert coema("replay", "--json", file) == coema("replay", "--json", CASES / "replay" / f"{name}.json")


def slots(value):
    """Every container and key in a document."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def mutated(document, chance):
    document = copy.deepcopy(document)
    for _change in range(chance.randint(1, 2)):
        found = list(slots(document))
        (container, key), (donor, other) = chance.choice(found), chance.choice(found)
        if chance.random() < 0.2:
            del container[key]
        else:
            container[key] = copy.deepcopy(
                donor[other] if chance.random() < 0.3 else chance.choice(ODD_VALUES)
            )
    return document


def use(desk, record):
    """All that the window would ask of it."""
    if record.type == "character":
        characters.duplicate(desk, record.id)
    else:
        encounter = Encounter(desk, record.id)
        for played in encounter.log():
            describe(played, encounter.fight)
        while encounter.can_undo:
            for combatant in encounter.fight.combatants.values():
                encounter.fight.system.summary(combatant)
            encounter.undo()
        while encounter.can_redo:
            encounter.redo()
    transfer.export(desk, record.id)


def survive(data):
    with new_desk() as (desk, folder):
        file = saved(folder, data)
        for command in ("check", "replay"):
            assert coema(command, file).status in (0, 1, 2)
        try:
            added = transfer.import_files(desk, [file]).added
        except UserError:
            assert desk.rows() == []
        else:
            for record in added:
                use(desk, record)


def original(chance):
    kind = chance.randrange(4)
    if kind == 0:
        return case(chance.choice(["characters/diper", "characters/ilaria", "characters/veteran"]))
    return case(f"replay/{chance.choice(SHORT)}") if kind == 1 else exported(chance.choice(SHORT))


@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_a_file_with_odd_values_is_refused_plainly_or_is_usable(chance):
    survive(mutated(original(chance), chance))


@given(st.randoms(use_true_random=True), st.binary(max_size=3) | st.sampled_from([b'"', b"/*", b"{", b"\\"]))
def test_a_file_with_odd_bytes_is_refused_plainly_or_is_usable(chance, scrap):
    data = json_text.dump(original(chance))
    at = chance.randrange(len(data))
    survive(data[:at] + scrap + data[at + chance.choice([0, 1, 9, len(data)]) :])

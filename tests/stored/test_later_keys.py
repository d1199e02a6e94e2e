"""The first release kept unknown keys, and some of their names have a meaning now."""

import dataclasses
import json
from typing import get_args, get_type_hints

import pytest

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Reading
from coema_desktop.formats.documents import checked, write_character
from coema_desktop.formats.later_keys import later_keys
from coema_desktop.formats.place import Place
from coema_desktop.formats.reading import read_documents
from coema_desktop.play import characters
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.exchange import transfer
from coema_desktop.rules.registry import SYSTEMS
from tests.stored.release import RELEASE, RULE_SETS, document, id_of
from tests.stored.shapes import roots
from tests.stored.test_unknown_keys import record

OWN = {"mine": [{"whatever": 1}]}


def keepers(kind, path):
    """Every class at or under `path` that keeps unknown keys."""
    if not dataclasses.is_dataclass(kind):
        for inner in get_args(kind):
            yield from keepers(inner, path + "[]" if getattr(kind, "__origin__", None) is tuple else path)
    elif "extra" in kind.__dataclass_fields__:
        yield path, kind
        hints = get_type_hints(kind)
        for each in dataclasses.fields(kind):
            yield from keepers(hints[each.name], f"{path}.{each.name}")


def test_every_field_that_is_newer_than_its_class_is_listed():
    old = set((RELEASE / "keys.txt").read_text(encoding="utf-8").splitlines())
    missing = [
        f"{path}.{key}"
        for root, top in roots().items()
        if root.startswith(RULE_SETS)
        for path, kind in keepers(top, root)
        if any(line.startswith(f"{path}.") for line in old) and not path.endswith((".sheet", ".options"))
        for key in {each.name for each in dataclasses.fields(kind)} - later_keys(kind) - {"extra"}
        if f"{path}.{key}" not in old
    ]
    assert missing == []


def own_values(exported):
    return json.dumps(exported).count(json.dumps(OWN))


@pytest.mark.parametrize("game", RULE_SETS)
def test_an_exported_fight_comes_back_with_the_users_own_values(desk, tmp_path, game):
    fight, system = document(f"{game}-encounter.json"), SYSTEMS[game]
    first = fight["combatants"][0]
    places = [
        (fight, ["map"]),
        (fight.setdefault("options", {}), later_keys(system.options)),
        (first, [*later_keys(system.sheet), "at", "cover", "alias"]),
        *((action, later_keys(system.actions[action["do"]])) for action in fight["actions"]),
    ]
    for key, hint in get_type_hints(system.sheet).items():
        if get_args(hint) and first.get(key) and (later := later_keys(get_args(hint)[0])):
            places.append((first[key][0], later))
    for holder, keys in places:
        holder |= {key: OWN for key in keys if key not in holder}
    (tmp_path / "fight.json").write_text(json.dumps(fight))
    id = transfer.import_files(desk, [tmp_path / "fight.json"]).added[0].id
    exported = transfer.export(desk, id)
    assert own_values(exported) >= own_values(fight) > 10
    assert len(read_documents([exported], Place()).encounter().steps) == len(fight["actions"])


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("Niccolò", ".private_notes"),
        ("Niccolò", ".lineage"),
        ("Niccolò", ".items[0].gear"),
        ("A metà", ".state.options.pace"),
        ("A metà", ".state.combatants.eva.sheet.portrait_crop"),
    ],
)
def test_a_library_keeps_them_through_a_change(opened, name, path):
    desk, id = opened("everything"), id_of(name)
    table, column, where = record(id)
    with desk.library.writing() as session:
        change = f"UPDATE {table} SET {column} = json_set({column}, '${path}', json(?)) WHERE {where}"
        session.connection().exec_driver_sql(change, (json.dumps(OWN),))
    if path.startswith(".state"):
        fight = Encounter(desk, id)
        fight.perform(fight.fight.system.actions["wound"](on="eva", part="head", points=1))
    else:
        characters.edit(desk, id, lambda sheet: dataclasses.replace(sheet, gold=1))
        assert own_values(transfer.export(desk, id)) == 1
    assert own_values(json.loads(desk.record(id).data)) == 1


def test_a_new_mistake_is_still_refused():
    system = SYSTEMS["rolemaster"]
    with pytest.raises(UserError, match="secret"):
        Reading(system).read(system.actions["next"], {"secret": OWN})
    with pytest.raises(UserError, match="portrait_crop"):
        checked(system.sheet(name="Jax", hp=9, portrait_crop=500))


@pytest.mark.parametrize("game", RULE_SETS[1:])
def test_an_old_fight_imports_when_a_users_own_value_reads_as_a_lasting_condition(desk, tmp_path, game):
    fight = document(f"{game}-encounter.json")
    fight["combatants"][0]["lasting"] = "a scar"
    (tmp_path / "fight.json").write_text(json.dumps(fight))
    exported = transfer.export(desk, transfer.import_files(desk, [tmp_path / "fight.json"]).added[0].id)
    assert exported["combatants"][0]["lasting"] == [{"name": "a scar"}]
    assert len(exported["actions"]) == len(fight["actions"])


def test_a_kairon_check_with_a_label_of_its_own_rolls_its_two_characteristics():
    fight = read_documents([document("kairon-encounter.json")], Place()).encounter().start
    plain = fight.system.actions["check"](by="anna", primary="acumen", secondary="vigour")
    assert dataclasses.replace(plain, skill="Sailing").prepare(fight) == plain.prepare(fight)


@pytest.mark.parametrize("game", RULE_SETS)
def test_private_notes_that_cannot_be_read_stay_with_the_master(game):
    fight = document(f"{game}-encounter.json")
    fight["combatants"][0]["private_notes"] = OWN
    sheet = next(iter(read_documents([fight], Place()).encounter().start.combatants.values())).sheet
    assert own_values(write_character(sheet, for_player=True)) == 0
    assert own_values(write_character(sheet.without_secrets().with_secrets_of(sheet))) == 1

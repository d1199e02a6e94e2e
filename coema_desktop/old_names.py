"""Keeps what a release offered importable under its old name. Our own code uses the new names alone."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, cast

# A package takes its modules along. One that is None was shared out, and holds only the old names below it.
MODULES: dict[str, str | None] = {
    "formats.house": "formats.coema.house",
    "play.arcana": "play.coema.magic",
    "play.campaign": None,
    "play.campaign.checks": "play.coema.campaign.checks",
    "play.campaign.growth": "play.coema.campaign.growth",
    "play.campaign.interlude": "play.coema.campaign.interlude",
    "play.campaign.parties": "play.parties",
    "play.creation": "play.coema.creation",
    "play.forecast.crew": "play.forecast.pool",
    "play.importing": "play.exchange.importing",
    "play.preparation": None,
    "play.preparation.bestiary": "play.bestiary",
    "play.preparation.candidates": "play.candidates",
    "play.preparation.editing": "play.coema.house.editing",
    "play.preparation.faults": "play.coema.house.faults",
    "play.preparation.house": "play.coema.house.rules",
    "play.preparation.sharing": "play.coema.house.sharing",
    "play.preparation.updating": "play.coema.house.updating",
    "play.rolemaster.declaring": "rules.rolemaster.drafts",
    "play.safety": None,
    "play.safety.archive": "play.library.archive",
    "play.safety.bin": "play.library.bin",
    "play.safety.clashes": "play.exchange.clashes",
    "play.safety.differences": "play.exchange.differences",
    "play.safety.moving": "play.library.moving",
    "play.safety.records": "play.library.records",
    "play.safety.restoring": "play.library.restoring",
    "play.samples.coema": "play.coema.samples",
    "play.samples.d20": "play.d20.samples",
    "play.samples.kairon": "play.kairon.samples",
    "play.samples.rolemaster": "play.rolemaster.samples",
    "play.table": None,
    "play.table.choices": "play.choices",
    "play.table.players_view": "play.players_view",
    "play.transfer": "play.exchange.transfer",
    "rules.breakage.belonging": "rules.belonging",
    "rules.breakage.coema": "rules.coema.inventory",
    "rules.breakage.tables": "rules.breakage_tables",
    "rules.coema.arcana": "rules.coema.magic",
    "rules.typed": "rules.freeform",
    "sheets.typed": "sheets.freeform",
    "ui.widgets.rows": "ui.kit.rows",
    "words.coema.arcana": "words.coema.magic",
    "words.preparation": "words.coema.catalogue",
    "words.printing.attacks": "words.coema.printing.attacks",
    "words.printing.gear": "words.coema.printing.gear",
    "words.printing.rules": "words.coema.printing.rules",
    "words.printing.sequences": "words.coema.printing.sequences",
    "words.reference.breakage": "words.breakage.reference",
    "words.reference.coema": "words.coema.reference",
    "words.reference.d20": "words.d20.reference",
    "words.reference.kairon": "words.kairon.reference",
    "words.reference.rolemaster": "words.rolemaster.reference",
    "words.sheet": "words.coema.sheet",
    "words.typed": "words.freeform",
}

# By the module's present name: what it used to define, and where that is now.
NAMES: dict[str, dict[str, str]] = {
    "formats.documents": {"SECRETS": "rules.coema.character:SECRETS"},
    "play.coema.campaign.growth": {"add_to_history": "play.history:add_to_history"},
    "play.choices": {"likely_target": "rules.proposals:likely_target"},
    "play.exchange.clashes": {"WOUNDS": "old_names:WOUNDS"},
    "play.forecast.pool": {"Crew": "play.forecast.pool:WorkerPool"},
    "play.library.records": {
        "REFERRING": "old_names:REFERRING",
        "tables_of": "play.rolemaster.shelf:tables_of",
    },
    "rules.d20.tactics": {
        "best_weapon": "rules.d20.proposals:best_weapon",
        "fitting_skill": "rules.d20.proposals:fitting_skill",
    },
    "play.coema.campaign.interlude": {"busy": "play.interlude:busy"},
    "rules.coema.campaign.aftermath": {"MOST_ROUNDS_BLEEDING": "rules.spoils:MOST_ROUNDS_BLEEDING"},
    "rules.coema.campaign.loot": {"even_shares": "rules.spoils:even_shares"},
    "rules.breakage.guesses": {"is_natural": "rules.belonging:is_natural"},
    "rules.breakage.inventory": {"following_edit": "rules.coema.inventory:following_edit"},
    "rules.breakage.saves": {"LUCKLESS": "rules.breakage_tables:LUCKLESS"},
    "rules.breakage_tables": {"FACTORS": "old_names:FACTORS"},
    "rules.coema.body": {"PartState": "rules.body:PartState", "Shape": "rules.body:Shape"},
    "rules.freeform.character": {
        "TypedCombatant": "rules.freeform.character:FreeformCombatant",
        "TypedSheet": "rules.freeform.character:FreeformSheet",
    },
    "rules.freeform.system": {"TypedSystem": "rules.freeform.system:FreeformSystem"},
    "sheets.form": {"Form": "sheets.form:FillableFields"},
    "ui.widgets.silhouette": {"body_view": "ui.games.coema.sheet.body:body_view"},
    "ui.widgets.silhouette.view": {"body_view": "ui.games.coema.sheet.body:body_view"},
    "words.coema.catalogue.creatures": {"family_name": "words.bestiary:family_name"},
    "words.coema.names": {
        "armour_name": "words.body:armour_name",
        "material_name": "words.body:material_name",
        "part_name": "words.body:part_name",
        "part_state_name": "words.body:part_state_name",
    },
    "words.forecast.chances": {
        "disabling": "words.coema.chances:disabling",
        "measure_name": "words.coema.chances:measure_name",
    },
    "words.freeform.forms": {"Form": "words.freeform.forms:SheetDescription"},
    "words.reference": {"BOOKS": "old_names:BOOKS"},
}

# Released constants that spoke for every game at once. Each game now declares its own share.
BOOKS = ("coema", "d20", "kairon", "rolemaster", "breakage")
FACTORS = {"coema": 3, "kairon": 2, "rolemaster": 0.5}
WOUNDS = (
    *("wounds", "severed", "drain", "status", "wakes_in", "shield_damage"),
    *("lost", "dead", "bleeding", "penalty"),
)


def _remap_links(document: Any, ids: Any) -> None:
    if "links" in (cursor := document["cursor"]):
        cursor["links"] = {seat: ids[id] for seat, id in cursor["links"].items() if id in ids}


def _remap_members(document: Any, ids: Any) -> None:
    if "members" in document:
        document["members"] = [ids[id] for id in document["members"] if id in ids]


REFERRING = {"encounter": _remap_links, "party": _remap_members}

_ROOT = "coema_desktop."


def _present_name(name: str) -> str | None:
    package, dot, last = name.rpartition(".")
    if name in MODULES or not dot:
        return MODULES.get(name, name)
    return f"{_present_name(package) or package}.{last}"


class _Alias:
    """Stands in for a module until its import ends, and then leaves the real one in its place."""

    def __init__(self, present: str) -> None:
        self._present = present

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self._present)


class _WithOldNames:
    """Loads a module as usual, and lets it look up the names that it has lost."""

    def __init__(self, loader: Any, names: dict[str, str]) -> None:
        self._loader, self._names = loader, names

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        def look_up(name: str) -> Any:
            if name not in self._names:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            home, _colon, present = self._names[name].partition(":")
            return getattr(import_module(_ROOT + home), present)

        self._loader.exec_module(module)
        vars(module)["__getattr__"] = look_up


class _Finder:
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not fullname.startswith(_ROOT):
            return None
        name = fullname.removeprefix(_ROOT)
        present = _present_name(name)
        if present is None:
            return ModuleSpec(fullname, None, is_package=True)
        if present != name:
            return ModuleSpec(fullname, cast(Any, _Alias(_ROOT + present)))
        for finder in sys.meta_path[sys.meta_path.index(self) + 1 :] if name in NAMES else ():
            if spec := finder.find_spec(fullname, path, target):
                spec.loader = cast(Any, _WithOldNames(spec.loader, NAMES[name]))
                return spec
        return None


def install() -> None:
    # First, or a moved package's own modules would be loaded a second time under their old names.
    sys.meta_path.insert(0, _Finder())

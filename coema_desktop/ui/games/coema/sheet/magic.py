"""A sheet's realms and spells."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.spells import EASIEST_SPELL, REALMS, SPELLS, Realm, Spell, spell_power
from coema_desktop.ui.games.coema.sheet.definitions import definition
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.games.coema.sheet.lines import Line
from coema_desktop.ui.games.coema.sheet.naming import new_name
from coema_desktop.ui.kit.editing.entries import at, member
from coema_desktop.ui.kit.editing.form import PopoverForm
from coema_desktop.ui.widgets import Option, options_of
from coema_desktop.words.coema.names import realm_name, spell_name, spell_text
from coema_desktop.words.coema.printing.rules import rounds
from coema_desktop.words.coema.sheet.numbers import lines

HARDEST_SPELL = 1000


@dataclass(frozen=True)
class _NewSpell:
    realm: Realm
    known: str = ""
    name: str = ""
    difficulty: int = EASIEST_SPELL
    resisted: bool = False
    text: str = ""


def spell_lines(editing: Editing, sheet: Character) -> Iterator[Line]:
    yield Line(_("Spells"), partial(_add_spell, editing), kind="heading", name=_("Add a spell"))
    realms = ", ".join(map(realm_name, sheet.realms))
    yield Line(_("Realms"), partial(_edit_realms, editing), realms or "–", tip=realms, faint=True)
    for name in sheet.spells:
        spell = sheet.known_spells[name]
        yield Line(
            spell_name(name),
            partial(_edit_spell, editing, name),
            _("difficulty {difficulty}").format(difficulty=spell.difficulty),
            detail=_ritual(spell),
            tip=lines(spell_text(spell), _ritual_reasons(spell)),
        )


def offered_spells(editing: Editing) -> dict[str, Spell]:
    """The sheet's and the house's."""
    return {spell.name: spell for spell in editing.house.spells} | editing.sheet.known_spells


def spell_options(editing: Editing) -> list[Option]:
    spells = offered_spells(editing)
    return [Option(id, spell_name(id), f"{realm_name(s.realm)} {s.difficulty}") for id, s in spells.items()]


def _ritual(spell: Spell) -> str:
    told = _("{realm} · ritual of {rounds}")
    return told.format(realm=realm_name(spell.realm), rounds=rounds(spell_power(spell.difficulty)))


def _ritual_reasons(spell: Spell | _NewSpell) -> str:
    power = spell_power(spell.difficulty)
    told = _("Ritual: difficulty {difficulty} − {base} = {rounds}")
    return told.format(difficulty=spell.difficulty, base=spell.difficulty - power, rounds=rounds(power))


def _edit_realms(editing: Editing, anchor: QWidget) -> None:
    form = editing.form(anchor, _("Realms"))
    form.checks({realm_name(realm): member("realms", realm) for realm in REALMS})
    form.checks({_("May summon elementals"): at("initiated")})
    form.open()


def _spell_fields(form: PopoverForm, text: str) -> None:
    form.number(_("Difficulty"), at("difficulty"), EASIEST_SPELL, HARDEST_SPELL)
    form.choice(_("Realm"), at("realm"), options_of(realm_name))
    form.checks({_("The target may resist"): at("resisted")})
    form.prose(_("What it does"), at("text"), text)
    form.note(_ritual_reasons)


def _edit_spell(editing: Editing, name: str, anchor: QWidget) -> None:
    spell = definition("spells", name, SPELLS)
    form = editing.form(anchor, spell_name(name), spell, needs=lambda sheet: name in sheet.spells)
    _spell_fields(form, spell_text(SPELLS[name]) if name in SPELLS else "")
    form.action(_("Remove"), lambda: editing.set(member("spells", name), False), "danger")
    form.open()


def _add_spell(editing: Editing, anchor: QWidget) -> None:
    offered = spell_options(editing)

    def add(sheet: Character, new: _NewSpell) -> Character:
        name = new.known or new_name(new.name, [option.value for option in offered], spell_name)
        if not new.known:
            own = Spell(name, new.realm, new.difficulty, resisted=new.resisted, text=new.text)
            sheet = replace(sheet, custom_spells=(*sheet.custom_spells, own))
        return replace(sheet, spells=(*sheet.spells, name))

    start = _NewSpell((editing.sheet.realms or REALMS)[0])
    form = editing.draft(anchor, _("New spell"), start, add, lambda new: new.known or new.name.strip())
    unknown = [option for option in offered if option.value not in editing.sheet.spells]
    form.choice(_("Spell"), at("known"), [Option("", _("One of your own")), *unknown])
    form.only(lambda new: not new.known)
    form.text(_("Name"), at("name"))
    _spell_fields(form, "")
    form.open()

"""With no table loaded, the master reads the book and types what it says."""

from dataclasses import replace
from typing import Any

from coema_desktop.i18n import N_, _
from coema_desktop.play.rolemaster.shelf import all_tables, critical_types, lacking
from coema_desktop.rules.action import Action, Event
from coema_desktop.rules.freeform.character import usable
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.rolemaster.actions import Inflict
from coema_desktop.rules.rolemaster.attacks import Attack
from coema_desktop.rules.rolemaster.character import Weapon
from coema_desktop.rules.rolemaster.tables import Cell, Critical
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.games.freeform.fight.damage import MasterTab
from coema_desktop.ui.games.freeform.fight.tab import FreeformTab
from coema_desktop.ui.widgets import Option, TextField, label, options_of
from coema_desktop.words.rolemaster import critical_name, effect_name
from coema_desktop.words.rolemaster.effects import alternative_line

_LINES = (
    ("hits", "stunned", "no_parry"),
    ("bleeding", "must_parry", "parry_penalty"),
    ("penalty", "penalty_rounds", "dies_in"),
    ("bonus", "bonus_rounds"),
)


def question(controller: FightController) -> Event | None:
    """What the last attack is waiting to be told."""
    last = controller.last
    events = last.result.events if last and not controller.fight.ended else ()
    return next((each for each in events if each.code.startswith("look_up_")), None)


class _Effects(FreeformTab):
    def build_effects(self) -> list[Any]:
        self._effects = {
            key: self.number(effect_name(key), -999 if key == "bonus" else 0, 999)
            for line in _LINES
            for key in line
        }
        self._fates = {key: self.flag(effect_name(key)) for key in ("down", "dead")}
        self._text = TextField(_("The critical’s text"), _("Its text, which stays on the victim"))
        self._text.textEdited.connect(lambda _text: self.changed.emit())
        hint = _("States are in rounds. A penalty with no rounds lasts until healed; a bonus, one round.")
        return [
            *(tuple(self._effects[key] for key in line) for line in _LINES),
            tuple(self._fates.values()),
            self._text,
            label(hint, "faint", wrap=True),
        ]

    def reset(self) -> None:
        super().reset()
        self._text.clear()

    def critical(self) -> Critical:
        values: dict[str, Any] = {key: stepper.value() for key, stepper in self._effects.items()}
        values |= {key: check.isChecked() for key, check in self._fates.items()}
        return Critical(text=self._text.text().strip(), **values)


class EffectsTab(MasterTab, _Effects):
    title, verb = N_("Effects"), N_("Apply")

    def build(self) -> None:
        self.lay_out(*self.build_effects())

    def action(self) -> Action | None:
        critical = self.critical()
        return Inflict(on=self.controller.target.id, critical=critical) if critical != Critical() else None


class _Answer(FreeformTab):
    """It completes the last attack, whose dice stand."""

    takes_turn = has_actor = has_target = False
    verb = N_("Apply")
    code = ""

    @classmethod
    def offered(cls, controller: FightController) -> bool:
        asked = question(controller)
        return bool(asked and asked.code == cls.code)

    def attack(self) -> Attack:
        last = self.controller.last
        assert last and isinstance(last.action, Attack)
        return last.action

    def weapon(self) -> Weapon:
        attacker = self.controller.fight[self.attack().by]
        weapon: Weapon = usable(self.attack().weapon, attacker.sheet.attacks, attacker)
        return weapon

    def details(self) -> dict[str, Any]:
        asked = question(self.controller)
        return dict(asked.details) if asked else {}

    def subject(self) -> Any:
        return self.controller.fight[self.attack().on]

    def refusal(self, action: Action) -> str:
        return ""

    def plan(self, action: Action) -> Any:
        return None

    def perform(self, action: Action) -> None:
        self.controller.amend(action)


class CellTab(_Answer):
    title, code = N_("Look up"), "look_up_cell"

    def build(self) -> None:
        self._weapon = label("", "muted", wrap=True)
        self.typed_into = self._cell = self.framed(TextField(_("Cell"), role="lead"), _("Cell"))
        self._cell.setMaxLength(12)
        self._cell.textEdited.connect(lambda _text: self.changed.emit())
        hint = label(
            _("“-” is a miss, “7” seven hits, “12BS” twelve hits and a B slash."), "faint", wrap=True
        )
        self.lay_out(self._weapon, self._cell, hint)

    def reset(self) -> None:
        attack = self.attack()
        self._weapon.setText(f"{self.controller.name_of(attack.by)} · {attack.weapon}")
        self._cell.clear()

    def heading(self) -> str:
        return _("Row {row}, armour type {column}").format(**self.details())

    def action(self) -> Attack:
        return replace(self.attack(), cell=self._cell.text())

    def refusal(self, action: Action) -> str:
        try:
            Cell.read(self._cell.text())
        except Forbidden as refusal:
            return self.controller.say(refusal) if self._cell.text() else _("Type what the cell reads")
        return ""


class CriticalTab(_Answer, _Effects):
    title, code = N_("Critical"), "look_up_critical"

    def build(self) -> None:
        self.lay_out(*self.build_effects())

    def heading(self) -> str:
        details = self.details()
        details["critical"] = critical_name(details["critical"])
        return _("{critical} {severity}: look up {face}").format(**details)

    def action(self) -> Attack:
        return replace(self.attack(), critical=self.critical())


class TypeTab(_Answer):
    title, code = N_("Type of critical"), "look_up_type"

    def build(self) -> None:
        self._type = self.choice(_("Type of critical"), "S")
        hint = _("The cell names no type. Give the weapon one on its sheet, and you will not be asked again.")
        self.lay_out(self._type, label(hint, "faint", wrap=True))

    def reset(self) -> None:
        self._library = all_tables(self.controller.host.desk)
        self.offer(self._type, options_of(critical_name, critical_types(self._library)))

    def heading(self) -> str:
        return _("Critical {severity}: of which type?").format(**self.details())

    def action(self) -> Attack:
        attack, type = self.attack(), self._type.value()
        brought = lacking(self.controller.fight.options.tables, self._library, self.weapon(), type)
        tables = attack.tables | brought if attack.tables and brought else attack.tables or brought
        return replace(attack, critical_type=type, tables=tables)


class AlternativeTab(_Answer):
    title, code = N_("Critical"), "look_up_alternative"

    def build(self) -> None:
        self._text, self._effects = label("", wrap=True), label("", "muted", wrap=True)
        self._which = self.choice(_("Which applies"), "S", columns=1)
        self.lay_out(self._text, self._which, self._effects)

    def reset(self) -> None:
        details = self.details()
        table = self.controller.fight.options.tables.of_critical(details["critical"], self.weapon())
        self._critical = self.attack().critical or table.result(details["face"], details["severity"])
        self._text.setText(self._critical.text)
        numbered = enumerate(self._critical.alternatives, 1)
        self.offer(self._which, [Option(n, each.text or alternative_line(each)) for n, each in numbered], 1)

    def refresh(self) -> None:
        self._effects.setText(alternative_line(self._critical.alternatives[self._which.value() - 1]))

    def heading(self) -> str:
        details = self.details()
        return f"{critical_name(details['critical'])} {details['severity']}"

    def action(self) -> Attack:
        return replace(self.attack(), alternative=self._which.value())

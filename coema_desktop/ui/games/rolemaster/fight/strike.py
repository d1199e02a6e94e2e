"""The tabs that play a declared action."""

from typing import Any

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import N_, _
from coema_desktop.play.rolemaster.shelf import all_tables, lacking
from coema_desktop.rules.action import Action
from coema_desktop.rules.rolemaster.actions import Act
from coema_desktop.rules.rolemaster.attacks import POSITIONS, Attack
from coema_desktop.rules.rolemaster.declarations import COSTS, KINDS, PACING, PHASES, WHOLE, Declared, span
from coema_desktop.rules.rolemaster.rounds import room_for
from coema_desktop.rules.turns import NextTurn
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.games.freeform.fight.preview import spelled_out, with_bonus
from coema_desktop.ui.games.freeform.fight.tab import FreeformTab, Working
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.widgets import STRETCH, Option, button, label, options_of, row
from coema_desktop.words.numbers import number, signed
from coema_desktop.words.rolemaster import deed_name, phase_name, position_name, table_name


def open_tables(controller: FightController) -> None:
    from coema_desktop.ui.games.rolemaster.tables.dialog import TablesDialog

    dialog = TablesDialog(controller.host, controller.widget)
    dialog.finished.connect(lambda _result: controller.choose())
    dialog.open()


def tables_link(controller: FightController) -> QWidget:
    return button(_("Tables…"), lambda: open_tables(controller), "link", icon="book")


def declared_now(controller: FightController) -> Declared | None:
    return next(iter(controller.actor.pending), None)


class _PhaseTab(FreeformTab):
    """It starts from the declaration, which may be changed until the action begins."""

    def build_timing(self) -> None:
        phases = [Option(phase, phase_name(phase), signed(PACING[phase].modifier)) for phase in PHASES]
        self._phase = self.combo(_("Phase"), "", phases)
        self._activity = self.number(_("Activity, %"), 0, WHOLE, WHOLE)
        row(STRETCH, tables_link(self.controller), on=self.footer)

    def reset(self) -> None:
        super().reset()
        fight: Any = self.controller.fight
        declared = declared_now(self.controller)
        self._phase.set_value(declared.phase if declared else fight.phase or "normal")
        self._phase.setEnabled(self.controller.actor is not fight.current)
        self._activity.set_range(0, WHOLE)
        self._activity.set_value(declared.activity if declared else self._room())

    def refusal(self, action: Action) -> str:
        over = _("Only {room}% of the round is left for this phase").format(room=self._room())
        return super().refusal(action) or (over if self._activity.value() > self._room() else "")

    def _room(self) -> int:
        return room_for(self.controller.actor, self._phase.value())


class AttackTab(_PhaseTab):
    title, verb = N_("Attack"), N_("Attack!")

    def build(self) -> None:
        self._weapon = self.combo(_("Weapon"), "W")
        sides = [
            Option(id, position_name(id), signed(bonus) if bonus else "") for id, bonus in POSITIONS.items()
        ]
        self._position = self.choice(_("Position"), "Q", sides)
        self._modifier, self._distance = (
            self.number(_("Modifier"), -999, 999),
            self.number(_("Distance, m"), 0, 9999),
        )
        self.build_timing()
        self._source = label("", "faint", wrap=True)
        self.lay_out(
            self._weapon,
            self._position,
            (self._phase, self._activity),
            (self._modifier, self._distance),
            self._source,
        )

    def reset(self) -> None:
        super().reset()
        proposed, weapons = self.controller.proposal.action, self.controller.actor.weapons
        options = [Option(w.name, w.name, f"{_('OB')} {signed(w.ob)}") for w in weapons]
        self.offer(self._weapon, options, proposed.weapon if isinstance(proposed, Attack) else None)
        self._distance.set_value(self.likely_distance())
        self._position.set_value("front")
        self._activity.set_range(*span("attack", "normal"))

    def refresh(self) -> None:
        fight_has, library = self.controller.fight.options.tables, all_tables(self.controller.host.desk)
        weapon = next((w for w in self.controller.actor.weapons if w.name == self._weapon.value()), None)
        self._tables = lacking(fight_has, library, weapon) if weapon else None
        found = (fight_has | library).of_weapon(weapon) if weapon else None
        self.reveal(self._distance, weapon and weapon.ranges)
        self.reveal(self._weapon, weapon)
        if found:
            hint = _("Read on “{name}”.").format(name=table_name(found.name))
        elif weapon:
            hint = _("This weapon has no table: you will be told the row to look up, and can type its cell.")
        else:
            hint = _("No weapon can be used. Add one with “Edit the sheet”, in the combatant’s menu.")
        self._source.setText(hint)

    def action(self) -> Attack:
        return Attack(
            by=self.controller.actor.id,
            on=self.controller.target.id,
            weapon=self._weapon.value() or "",
            phase=self._phase.value(),
            activity=self._activity.value(),
            position=self._position.value(),
            distance=self.given_distance(self._distance),
            modifier=self._modifier.value(),
            look_up=True,
            tables=self._tables,
        )

    def command(self) -> Command:
        controller = self.controller
        if "stunned" in controller.actor.states and controller.actor is controller.fight.current:
            return Command(_("Stunned: lose the attack"), lambda: controller.do(NextTurn()))
        return super().command()

    def working(self, plan: Any) -> Working:
        short = _("{roll}, armour type {column}").format(
            roll=with_bonus("d100", plan.bonus), column=plan.column
        )
        return Working(short, spelled_out(self.controller.fight, "d100", plan.bonus), N_("to hit"))


class ActTab(_PhaseTab):
    title, verb = N_("Other actions"), N_("Carry it out")
    has_target = False

    def build(self) -> None:
        self._kind = self.choice(_("Action"), "S", options_of(deed_name, KINDS[1:]), columns=2)
        self._modifier = self.number(_("Skill and modifiers"), -999, 999)
        self.build_timing()
        self._roll = self.flag(_("Roll an open-ended d100"), "Q")
        self._walked = label("", "faint", wrap=True)
        self.lay_out(self._kind, (self._phase, self._activity), self._modifier, self._roll, self._walked)

    def reset(self) -> None:
        super().reset()
        declared = declared_now(self.controller)
        self.offer(self._kind, options_of(deed_name, KINDS[1:]), declared and declared.kind, "manoeuvre")

    def refresh(self) -> None:
        kind = self._kind.value()
        least, most = span(kind, self._phase.value())
        self._activity.set_range(least, COSTS.get(kind, most))
        for control in (self._modifier, self._roll):
            self.reveal(control, kind == "manoeuvre")
        pace = self.controller.actor.sheet.pace
        walked = _("{metres} m, of a pace of {pace} m.")
        metres = number(pace * self._activity.value() / WHOLE)
        self._walked.setText(walked.format(metres=metres, pace=number(pace)) if kind == "move" else "")

    def action(self) -> Act:
        manoeuvre = self._kind.value() == "manoeuvre"
        return Act(
            by=self.controller.actor.id,
            kind=self._kind.value(),
            phase=self._phase.value(),
            activity=self._activity.value(),
            roll=manoeuvre and self._roll.isChecked(),
            modifier=self._modifier.value() if manoeuvre else 0,
        )

    def working(self, plan: Any) -> Working | None:
        return (
            Working(with_bonus("d100", plan), spelled_out(self.controller.fight, "d100", plan), "")
            if plan
            else None
        )

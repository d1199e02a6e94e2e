"""The tabs for moving, for items and healing, for skills, and for the five conditions."""

from typing import Any

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.kairon.character import CHARACTERISTICS, MAESTRO, MINOR_USAGES, USAGES, Fighter, Item
from coema_desktop.rules.kairon.conditions import TWOFOLD, Ailment
from coema_desktop.rules.kairon.damage import Wound
from coema_desktop.rules.kairon.deeds import USED_UP, Check, Use
from coema_desktop.rules.kairon.turns import Ail, Cure, Move
from coema_desktop.ui.fight.rollers import Rollers
from coema_desktop.ui.games.freeform.fight.damage import DamageTab, MasterTab
from coema_desktop.ui.games.freeform.fight.tab import Working
from coema_desktop.ui.games.kairon.fight.attack import TurnTab
from coema_desktop.ui.widgets import Option, label, options_of
from coema_desktop.words.kairon import ailment_name, characteristic_name, type_name, usage_name
from coema_desktop.words.kairon.conditions import ailment_effects
from coema_desktop.words.kairon.form import level_name
from coema_desktop.words.numbers import number
from coema_desktop.words.speaker import Speaker


class MoveTab(TurnTab):
    title, verb = N_("Move"), N_("Make the move")
    has_target = False

    def build(self) -> None:
        self._metres = self.number(_("Metres"), 1, 999, start=1)
        self.lay_out(self._metres, label(_("A turn’s move is 3 × Agility metres."), "faint", wrap=True))

    def reset(self) -> None:
        actor = self.controller.actor
        self._metres.set_value(int(actor.pace(self.controller.fight.options) - actor.turn.metres))

    def action(self) -> Move:
        return Move(by=self.controller.actor.id, metres=self._metres.value())


def _types(target: Fighter, *more: str) -> list[Option]:
    """The usual ones, and any other that matters to the target."""
    types = dict.fromkeys(
        (*type_name, *target.sheet.resistances, *target.sheet.weaknesses, *filter(None, more))
    )
    return [Option("", _("No type")), *options_of(type_name, types)]


class HarmTab(DamageTab):
    def build_rest(self) -> list[QWidget]:
        self._type, self._ignores = self.combo(_("Damage type"), "W"), self.flag(_("Ignores defence"), "Q")
        hint = _(
            "Damage of a type meets defence, resistance and weakness. With none, the points are simply lost."
        )
        return [self._type, self._ignores, label(hint, "faint", wrap=True)]

    def reset(self) -> None:
        super().reset()
        self.offer(self._type, _types(self.controller.target), "")

    def refresh(self) -> None:
        super().refresh()
        dealing = self._way.value() == "deal"
        self.reveal(self._type, dealing)
        self.reveal(self._ignores, dealing and self._type.value())

    def action(self) -> Action:
        if self._way.value() == "heal":
            return super().action()
        on, points = self.controller.target.id, self._points.value()
        return Wound(
            on=on, points=points, type=self._type.value() or "", ignores_defence=self._ignores.isChecked()
        )


class UseTab(TurnTab):
    title, verb = N_("Items and spells"), N_("Use")
    has_target = False

    def build(self) -> None:
        self._what, self._patient = self.combo(_("What is used"), "W"), self.combo(_("Who is healed"), "S")
        self._heals = self.number(_("Points healed"), 0, 9999)
        self._damage = self.number(_("Damage"), 0, 9999)
        self._type, self._ignores = self.combo(_("Damage type"), "D"), self.flag(_("Ignores defence"), "Q")
        self._what.chosen.connect(self._follow)
        hint = _(
            "Minor: drawing a weapon, a potion, an amulet, first-level healing. All else is the main action."
        )
        self.lay_out(
            self._what,
            (self._heals, self._patient),
            (self._damage, self._type),
            self._ignores,
            label(hint, "faint", wrap=True),
        )

    def reset(self) -> None:
        actor = self.controller.actor
        own = [
            Option(f"item:{i.name}", f"{i.name} ×{i.count}" if i.kind in USED_UP else i.name, _cost(i.kind))
            for i in actor.sheet.items
            if i.count or i.kind not in USED_UP
        ]
        options = [*own, *(Option(kind, usage_name(kind), _cost(kind)) for kind in USAGES)]
        self.offer(self._what, options, options[0].value)
        everybody = sorted(
            self.controller.fight.combatants.values(), key=lambda each: each.side != actor.side
        )
        living = [
            Option(c.id, c.name, f"{c.hp}/{c.sheet.hp}") for c in everybody if not c.sheet.dead or c is actor
        ]
        self.offer(self._patient, living, actor.id)
        self._show_item()

    def refresh(self) -> None:
        self.has_target = self._damage.value() > 0
        for control in (self._type, self._ignores):
            self.reveal(control, self.has_target)
        has_effect = self._what.value() != "draw"
        self.reveal(self._damage, has_effect)
        for healing in (self._heals, self._patient):
            self.reveal(healing, has_effect and (not self.has_target or self._heals.value()))

    def subject(self) -> Any:
        return (
            self.controller.target if self._damage.value() else self.controller.fight[self._patient.value()]
        )

    def action(self) -> Use:
        kind, _colon, item = self._what.value().partition(":")
        keys: dict[str, Any] = {"item": item} if item else {"kind": kind}
        keys["damage"] = self._damage.value()
        if keys["damage"]:
            keys |= {"type": self._type.value(), "ignores_defence": self._ignores.isChecked()}
        return Use(by=self.controller.actor.id, on=self.subject().id, heals=self._heals.value(), **keys)

    def _follow(self) -> None:
        self._show_item()
        self.changed.emit()

    def _show_item(self) -> None:
        name = self._what.value().partition(":")[2]
        item = next((i for i in self.controller.actor.sheet.items if i.name == name), Item(name=""))
        self._heals.set_value(item.heals)
        self._damage.set_value(item.damage)
        self.offer(self._type, _types(self.controller.target, item.type), item.type)
        self._ignores.setChecked(item.ignores_defence)


def _cost(kind: str) -> str:
    return _("minor action") if kind in MINOR_USAGES else _("main action")


class CheckTab(TurnTab):
    title = N_("Check")
    has_target = False

    def build(self) -> None:
        self._skill = self.combo(_("Skill"), "G")
        self._primary, self._secondary = self.combo(_("Primary"), "W"), self.combo(_("Secondary"), "S")
        self._level = self.combo(_("Level"), "D", [Option(n, level_name(n)) for n in range(MAESTRO + 1)])
        self._modifier = self.number(_("Modifier"))
        self._complex = self.flag(_("A complex skill, which takes the main action"), "Q")
        self._sight = self.flag(_("It depends on sight"), "U")
        self._rollers = self.framed(Rollers(self.controller), _("Who rolls"))
        self._rollers.changed.connect(self.changed)
        self.lay_out(
            self._skill,
            (self._primary, self._secondary),
            (self._level, self._modifier),
            self._complex,
            self._sight,
            self._rollers,
        )

    def reset(self) -> None:
        super().reset()
        values = dict.fromkeys(CHARACTERISTICS, 0) | self.controller.actor.sheet.characteristics
        options = [Option(id, characteristic_name(id), number(value)) for id, value in values.items()]
        self.offer(self._primary, options, self._primary.value(), "acumen")
        self.offer(self._secondary, options, self._secondary.value(), "agility")
        skills = [Option(s.name, s.name, level_name(s.level)) for s in self.controller.actor.sheet.skills]
        self.offer(self._skill, [Option("", _("No skill")), *skills], "")
        self.reveal(self._skill, skills)
        self._rollers.reset()

    def refresh(self) -> None:
        for control in (self._primary, self._secondary, self._level):
            self.reveal(control, not self._skill.value())

    def action(self) -> Action:
        return self._rollers.checks(self._check())[0]

    def perform(self, action: Action) -> None:
        self.controller.do_all(self._rollers.checks(self._check()), ends_choice=True)

    def _check(self) -> Check:
        return Check(
            by=self.controller.actor.id,
            skill=self._skill.value() or "",
            primary=self._primary.value(),
            secondary=self._secondary.value(),
            level=self._level.value(),
            sight=self._sight.isChecked(),
            complex=self._complex.isChecked(),
            modifier=self._modifier.value(),
        )

    def working(self, plan: Any) -> Working:
        return Working(f"d12 ≤ {number(plan.total)}", Speaker(self.controller.fight).terms(plan.terms))


class ConditionTab(MasterTab):
    title = N_("Conditions")

    def build(self) -> None:
        self._kind = self.choice(_("Condition"), "S", options_of(ailment_name))
        self._turns = self.number(_("Turns (0: no limit)"), 0, 999)
        self._thresholds = self.flag(_("It lowers thresholds instead"), "Q")
        self._effect = label("", "faint", wrap=True)
        self.lay_out(self._kind, self._turns, self._thresholds, self._effect)

    def refresh(self) -> None:
        kind, options = self._kind.value(), self.controller.fight.options
        curing = isinstance(self.action(), Cure)
        self.verb = N_("Remove") if curing else N_("Apply")
        self.reveal(self._turns, not curing)
        self.reveal(self._thresholds, kind in TWOFOLD and not curing)
        if kind in TWOFOLD and self._thresholds.isChecked():
            points = Ailment(kind, thresholds=True).penalty(options, by_sight=False)
            self._effect.setText(_("Every threshold is lower by {points}.").format(points=points))
        else:
            self._effect.setText(ailment_effects(options)[kind])

    def action(self) -> Action:
        target, kind = self.controller.target, self._kind.value()
        if any(each.kind == kind for each in target.ailments):
            return Cure(on=target.id, kind=kind)
        thresholds = self._thresholds.isChecked() and kind in TWOFOLD
        return Ail(on=target.id, kind=kind, turns=self._turns.value() or None, thresholds=thresholds)

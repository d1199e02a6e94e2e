"""The tabs for an attack, and for the narrator's choice after a backlash."""

from dataclasses import replace
from typing import Any

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.kairon.character import Fighter
from coema_desktop.rules.kairon.combat import POWER_DAMAGE, POWER_THRESHOLD, Attack, Backlash, Finish, Swing
from coema_desktop.rules.kairon.proposals import likely_attack
from coema_desktop.rules.kairon.turns import Deed
from coema_desktop.rules.reach import range_of
from coema_desktop.rules.turns import NextTurn
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.games.freeform.fight.tab import FreeformTab, Working
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.widgets import Option, label
from coema_desktop.words.kairon import ability_name, type_name
from coema_desktop.words.numbers import number, signed
from coema_desktop.words.speaker import Speaker


def weapons_of(fighter: Fighter) -> list[Option]:
    return [
        Option(
            w.name,
            w.name,
            f"{w.damage} {type_name(w.type).lower()}".strip(),
            _("“{name}” is broken").format(name=w.name) if fighter.sheet.is_broken(w.name) else "",
        )
        for w in fighter.sheet.weapons
    ]


class TurnTab(FreeformTab):
    """On a fighter's own turn, only what the turn has room for."""

    def excess(self, action: Action) -> str:
        fight: Any = self.controller.fight
        own_turn = isinstance(action, Deed) and fight.current is fight[action.by]
        return self.controller.say(action.excess(fight)) if own_turn and isinstance(action, Deed) else ""

    def refusal(self, action: Action) -> str:
        return super().refusal(action) or self.excess(action)

    def working(self, plan: Any) -> Working | None:
        if not isinstance(plan, Swing):
            return None
        speaker = Speaker(self.controller.fight)
        full = _("Threshold: {threshold}. Damage: {damage}, and more on a low die.").format(
            threshold=speaker.terms(plan.threshold.terms), damage=speaker.terms(plan.damage.terms)
        )
        return Working(f"d12 ≤ {number(plan.threshold.total)}", full, N_("to hit"))


class AttackTab(TurnTab):
    title = N_("Attack")

    def build(self) -> None:
        self._weapon = self.choice(_("Weapon"), "W", columns=1)
        self._modifier, self._distance = self.number(_("Modifier")), self.number(_("Distance, m"), 0, 9999)
        trade = _("{ability}: threshold {threshold}, damage {damage}")
        self._power = self.flag(
            trade.format(
                ability=ability_name("power_attack"),
                threshold=signed(POWER_THRESHOLD),
                damage=signed(POWER_DAMAGE),
            ),
            "Q",
        )
        self._surprised = self.flag(_("The target is surprised"), "U")
        self._hint = label("", "faint", wrap=True)
        self.lay_out(self._weapon, (self._modifier, self._distance), self._power, self._surprised, self._hint)

    def reset(self) -> None:
        super().reset()
        actor, target = self.controller.actor, self.controller.target
        fight: Any = self.controller.fight
        weapons, likely = weapons_of(actor), likely_attack(fight, actor, target, self.controller.habits)
        self.offer(self._weapon, weapons, likely and likely.weapon, *(option.value for option in weapons))
        self._distance.set_value(self.likely_distance())
        self._surprised.setChecked(target.stance == "surprised")

    def refresh(self) -> None:
        sheet, action = self.controller.actor.sheet, self.action()
        reach = range_of(
            self.controller.fight,
            Attack(by=self.controller.actor.id, on="", weapon=self._weapon.value() or ""),
        )
        self.reveal(self._distance, reach)
        self.caption(self._distance, _("Distance, up to {metres} m").format(metres=number(reach)))
        self.reveal(self._power, "power_attack" in sheet.abilities)
        self.reveal(self._surprised, "sneak_attack" in sheet.abilities)
        self.reveal(self._weapon, sheet.weapons)
        self.verb, hint = N_("Attack!"), ""
        if isinstance(action, Finish):
            self.verb, hint = (
                N_("Coup de grâce"),
                _("An unconscious foe within reach is killed, with no roll."),
            )
        elif not sheet.weapons:
            hint = _("The sheet has no weapon. Add one with “Edit the sheet”, in the combatant’s menu.")
        elif action.second:
            self.verb, hint = N_("Second weapon!"), _("It costs a minor action. N ends the turn without it.")
        self._hint.setText(hint)

    def action(self) -> Attack | Finish:
        by, target = self.controller.actor.id, self.controller.target
        if target.status == "down":
            return Finish(by=by, on=target.id)
        attack = Attack(
            by=by,
            on=target.id,
            weapon=self._weapon.value() or "",
            power=self._power.isChecked(),
            surprised=self._surprised.isChecked(),
            distance=self.given_distance(self._distance),
            modifier=self._modifier.value(),
        )
        second = replace(attack, second=True)
        return second if self.refusal(attack) and not self.refusal(second) else attack

    def command(self) -> Command:
        action, controller = self.action(), self.controller
        if not action.refusal(controller.fight) and self.excess(action):
            return Command(_("Next turn"), lambda: controller.do(NextTurn()))
        return super().command()


def backfired(controller: FightController) -> Attack | None:
    last = controller.last
    if last and last.result.outcome == "backlash" and isinstance(last.action, Attack):
        return last.action if {last.action.by, last.action.on} <= controller.fight.combatants.keys() else None
    return None


class BacklashTab(TurnTab):
    title, verb = N_("Backlash"), N_("Apply")
    takes_turn = has_actor = has_target = False

    @classmethod
    def offered(cls, controller: FightController) -> bool:
        return backfired(controller) is not None

    def build(self) -> None:
        self._choice = self.choice(_("The narrator chooses"), "S", columns=1)
        self._weapon = self.combo(_("Weapon"), "W")
        self.lay_out(self._choice, self._weapon)

    def reset(self) -> None:
        failed, fight = self._failed(), self.controller.fight
        foe = fight[failed.on]
        self.offer(self._weapon, weapons_of(foe), *(weapon.name for weapon in foe.sheet.weapons))
        free = _("A free attack by {name}").format(name=foe.name)
        choices = [
            Option(1, _("1 damage")),
            Option(2, _("2 damage")),
            Option("free", free, refusal=self.refusal(self._riposte())),
            Option(0, _("No consequence")),
        ]
        self.offer(self._choice, choices, 1)

    def refresh(self) -> None:
        self.reveal(self._weapon, self._choice.value() == "free")

    def heading(self) -> str:
        return _("{name} rolled a 12").format(name=self.subject().name)

    def subject(self) -> Any:
        return self.controller.fight[self._failed().by]

    def action(self) -> Action:
        choice = self._choice.value()
        return self._riposte() if choice == "free" else Backlash(on=self._failed().by, points=choice)

    def _riposte(self) -> Attack:
        return Attack(
            by=self._failed().on, on=self._failed().by, weapon=self._weapon.value() or "", free=True
        )

    def _failed(self) -> Attack:
        attack = backfired(self.controller)
        assert attack
        return attack

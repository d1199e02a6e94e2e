"""The tabs for attacks and for manoeuvres."""

from typing import Any

from coema_desktop.i18n import N_, _
from coema_desktop.rules.d20.attacks import ROLLED_WITH, Attack
from coema_desktop.rules.d20.character import CHARACTERISTICS
from coema_desktop.rules.d20.manoeuvres import RESISTED_WITH, Manoeuvre, hurl_refusal
from coema_desktop.rules.d20.proposals import attack_of, likely_attack
from coema_desktop.ui.games.d20.fight.base import DuelTab, items_of, scores_of, skills_of
from coema_desktop.ui.widgets import Option, options_of
from coema_desktop.words.d20 import defence_name, intent_name, kind_name, manoeuvre_name


class _OpposedTab(DuelTab):
    def build_rolls(self) -> None:
        self._skill, self._item = self.combo(_("Skill"), "W"), self.combo(_("Item"))
        self._against = self.combo(_("Resists with"), "G")
        self._their_skill, self._their_item = self.combo(_("Their skill")), self.combo(_("Their item"))
        self._modifier, self._their_modifier = (
            self.number(_("Mod.")),
            self.number(_("Their mod.")),
        )

    def reset(self) -> None:
        super().reset()
        self.offer(self._their_skill, skills_of(self.controller.target), "")
        self.offer(self._their_item, items_of(self.controller.target), "")

    def keys(self) -> dict[str, Any]:
        return {
            "by": self.controller.actor.id,
            "on": self.controller.target.id,
            "skill": self._skill.value(),
            "item": self._item.value(),
            "against": self._against.value(),
            "modifier": self._modifier.value(),
            "defence_skill": self._their_skill.value(),
            "defence_item": self._their_item.value(),
            "defence_modifier": self._their_modifier.value(),
        }


class AttackTab(_OpposedTab):
    title, verb = N_("Attack"), N_("Attack!")

    def build(self) -> None:
        super().build()
        self._kind = self.choice(_("Kind of attack"), "S", options_of(kind_name))
        self._intent = self.choice(_("Intent"), "Q", options_of(intent_name))
        self._defence = self.choice(_("Defence"), "D", options_of(defence_name))
        self.build_rolls()
        self._surprise, self._sustain = (
            self.flag(_("By surprise"), "U"),
            self.flag(_("Keep the power up"), "K"),
        )
        self._kind.chosen.connect(self._follow_kind)
        self.lay_out(
            self._kind,
            (self._skill, self._item, self._modifier),
            self._intent,
            self._defence,
            self._against,
            (self._their_skill, self._their_item, self._their_modifier),
            (self._surprise, self._sustain),
        )

    def reset(self) -> None:
        super().reset()
        actor, target = self.controller.actor, self.controller.target
        likely = likely_attack(actor, target, self.controller.habits)
        self._kind.set_value(likely.kind)
        self._intent.set_value(likely.intent)
        self._defence.set_value(likely.defence)
        self.caption(self._defence, _("Defence of {name}").format(name=target.name))
        self._offer_for_kind()

    def refresh(self) -> None:
        self.reveal(self._sustain, self._kind.value() == "power")
        for control in (self._against, self._their_skill, self._their_item, self._their_modifier):
            control.setEnabled(self._defence.value() != "absorb")

    def action(self) -> Attack:
        kind = self._kind.value()
        return Attack(
            kind=kind,
            defence=self._defence.value(),
            intent=self._intent.value(),
            surprise=self._surprise.isChecked(),
            sustain=kind == "power" and self._sustain.isChecked(),
            **self.keys(),
        )

    def _follow_kind(self) -> None:
        self._offer_for_kind()
        self.changed.emit()

    def _offer_for_kind(self) -> None:
        actor, kind = self.controller.actor, self._kind.value()
        likely = attack_of(actor, self.controller.target, kind)
        self.offer(self._skill, skills_of(actor), likely.skill)
        self.offer(self._item, items_of(actor), likely.item)
        self.offer(self._against, scores_of(self.controller.target, CHARACTERISTICS), ROLLED_WITH[kind])


class ManoeuvreTab(_OpposedTab):
    title, verb = N_("Manoeuvre"), N_("Try it")

    def build(self) -> None:
        super().build()
        self._kind = self.choice(_("Manoeuvre"), "S")
        self.build_rolls()
        self._ranged = self.flag(_("From a distance, with Aim"), "U")
        self._stance = self.flag(_("The target takes a defensive stance"), "D")
        self.lay_out(
            self._kind,
            (self._skill, self._item, self._modifier),
            self._against,
            (self._their_skill, self._their_item, self._their_modifier),
            self._stance,
            self._ranged,
        )

    def reset(self) -> None:
        super().reset()
        actor = self.controller.actor
        unpinned = self.controller.say(hurl_refusal(actor.id, self.controller.target))
        kinds = [
            Option(id, manoeuvre_name(id), refusal=unpinned if id == "hurl" else "") for id in manoeuvre_name
        ]
        self.offer(self._kind, kinds, "hurl", "pin")
        self.offer(self._skill, skills_of(actor), "")
        self.offer(self._item, items_of(actor), "")

    def refresh(self) -> None:
        self.offer(self._against, scores_of(self.controller.target, RESISTED_WITH[self._kind.value()]))
        self.reveal(self._ranged, self._kind.value() == "disarm")

    def action(self) -> Manoeuvre:
        kind = self._kind.value()
        return Manoeuvre(
            kind=kind,
            ranged=kind == "disarm" and self._ranged.isChecked(),
            defence="stance" if self._stance.isChecked() else "normal",
            **self.keys(),
        )

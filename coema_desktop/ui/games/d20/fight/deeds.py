"""The tabs for checks, and for everything else that a turn can be spent on."""

from typing import Any, cast

from coema_desktop.i18n import N_, _, pgettext
from coema_desktop.rules.action import Action
from coema_desktop.rules.d20.character import CHARACTERISTICS
from coema_desktop.rules.d20.rolls import DIFFICULTIES, FOOTWORK, Check, Escape, Flee, Jump, Pursue
from coema_desktop.rules.d20.turns import Duel, Pass, Recover, Release, SetMark, Stand
from coema_desktop.ui import widgets
from coema_desktop.ui.fight.rollers import Rollers
from coema_desktop.ui.games.d20.fight.base import DuelTab, items_of, scores_of, skills_of
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.widgets import Option, options_of
from coema_desktop.words.d20 import deed_name, difficulty_name, footwork_name

_UNROLLED = {"stand": Stand, "pass": Pass, "recover": Recover, "release": Release}
_OPPOSED = ("escape", "flee", "pursue")


class CheckTab(DuelTab):
    title = N_("Check")
    has_target = False

    def build(self) -> None:
        super().build()
        power = Option("power", pgettext("short", "Power, no target"))
        kinds = [*options_of(deed_name, ("check", "jump")), power, *options_of(footwork_name)]
        self._kind = self.choice(_("Kind of roll"), "S", kinds)
        self._characteristic = self.combo(_("Characteristic"), "G")
        self._skill, self._item = self.combo(_("Skill"), "W"), self.combo(_("Item"))
        named = [Option(value, difficulty_name(id), str(value)) for id, value in DIFFICULTIES.items()]
        self._named = self.choice(_("Usual difficulties"), "D", named)
        self._modifier = self.number(_("Modifier"))
        self._difficulty = self.number(_("Difficulty"), 1, 99, DIFFICULTIES["standard"])
        self._sustain = self.flag(_("Keep the power up"), "K")
        self._opposed = widgets.Check(_("Opposed"))
        self._against = self.combo(_("The target rolls"))
        self._their_skill = self.combo(_("Their skill"))
        self._rollers = self.framed(Rollers(self.controller), _("Who rolls"))
        self._rollers.changed.connect(self.changed)
        self._opposed.changed.connect(self._oppose)
        self._their_skill.chosen.connect(self._follow_their_skill)
        self._named.chosen.disconnect()
        self._named.chosen.connect(self._difficulty.field.setValue)
        self._skill.chosen.connect(self._follow_skill)
        self.lay_out(
            self._kind,
            (self._characteristic, self._skill, self._item),
            self._opposed,
            self._named,
            (self._against, self._their_skill),
            (self._difficulty, self._modifier),
            self._sustain,
            self._rollers,
        )

    def reset(self) -> None:
        super().reset()
        actor = self.controller.actor
        self.offer(self._characteristic, scores_of(actor, CHARACTERISTICS))
        self.offer(self._skill, skills_of(actor), "")
        self.offer(self._item, items_of(actor), "")
        self.offer(self._against, scores_of(self.controller.target, CHARACTERISTICS))
        self.offer(self._their_skill, skills_of(self.controller.target), "")
        self._rollers.reset()

    def refresh(self) -> None:
        kind = self._kind.value()
        if kind != "check":
            self._characteristic.set_value("soul" if kind == "power" else "speed")
        self.reveal(self._sustain, kind == "power")
        self.has_target = self.has_target and kind != "power"
        self._characteristic.setEnabled(kind == "check")
        self._named.set_value(self._difficulty.value())
        self._opposed.setChecked(self.has_target)
        for control in (self._named, self._difficulty):
            self.reveal(control, kind != "jump" and not self.has_target)
        for combo in (self._against, self._their_skill):
            self.reveal(combo, kind != "jump" and self.has_target)
        self._opposed.setEnabled(kind not in ("jump", "power"))

    def action(self) -> Action:
        return self._checks()[0]

    def perform(self, action: Action) -> None:
        first, *others = self._checks()
        self.controller.do_all([self.worded(first), *others], ends_choice=True)

    def _checks(self) -> list[Action]:
        kind = self._kind.value()
        keys: dict[str, Any] = {"by": self.controller.actor.id, "modifier": self._modifier.value()}
        keys |= {"skill": self._skill.value(), "item": self._item.value()}
        if kind == "jump":
            return self._rollers.checks(Jump(**keys))
        if kind == "power":
            keys |= {"supernatural": True, "sustain": self._sustain.isChecked()}
        if self.has_target and kind != "power":
            keys |= {"on": self.controller.target.id, "against": self._against.value()}
            keys |= {"defence_skill": self._their_skill.value()}
        else:
            keys |= {"difficulty": self._difficulty.value()}
        footwork = kind if kind in FOOTWORK else None
        return self._rollers.checks(
            Check(characteristic=self._characteristic.value(), footwork=footwork, **keys)
        )

    def _oppose(self, opposed: bool) -> None:
        self.has_target = opposed
        self.controller.choose()  # the heading shows a target or none

    def _follow_their_skill(self, name: str) -> None:
        if name:
            self._against.set_value(self.controller.target.skill(name)[1].characteristic)
            self.changed.emit()

    def _follow_skill(self, name: str) -> None:
        if name:
            self._characteristic.set_value(self.controller.actor.skill(name)[1].characteristic)
            self.changed.emit()


class OtherTab(DuelTab):
    title = N_("Other actions")

    def build(self) -> None:
        super().build()
        self._kind = self.choice(_("Action"), "S", columns=2)
        self._skill = self.combo(_("Skill"), "W")
        self._modifier, self._their_modifier = (
            self.number(_("Modifier")),
            self.number(_("Their modifier")),
        )
        self.lay_out(self._kind, (self._skill, self._modifier, self._their_modifier))

    def reset(self) -> None:
        super().reset()
        self.offer(self._skill, skills_of(self.controller.actor), "")
        kinds = [
            Option(id, deed_name(id), refusal=self.refusal(self._as(id))) for id in (*_OPPOSED, *_UNROLLED)
        ]
        proposed = self.controller.proposal.action
        self.offer(self._kind, kinds, "escape", "stand", proposed and proposed.do, "pass")

    def refresh(self) -> None:
        action = self.action()
        rolled = isinstance(action, Escape | Flee | Pursue)
        self.has_target = isinstance(action, Flee | Pursue)
        for control in (self._skill, self._modifier, self._their_modifier):
            self.reveal(control, rolled)

    def action(self) -> Action:
        return self._as(self._kind.value())

    def command(self) -> Command:
        made = super().command()
        return Command(deed_name(self._kind.value()), made.run, refusal=made.refusal)

    def _as(self, kind: str) -> Action:
        actor, fight = self.controller.actor, cast(Duel, self.controller.fight)
        if kind in _UNROLLED:
            return _UNROLLED[kind](by=actor.id)
        keys: dict[str, Any] = {"by": actor.id, "on": self.controller.target.id, "skill": self._skill.value()}
        keys |= {"modifier": self._modifier.value(), "defence_modifier": self._their_modifier.value()}
        if kind != "escape":
            return Flee(leaves=True, **keys) if kind == "flee" else Pursue(**keys)
        holder = fight.holder_of(actor)
        if "pinned" in actor.marks and not holder:
            return SetMark(on=actor.id, mark="pinned", holds=False)
        keys["on"] = (holder or self.controller.target).id
        return Escape(**keys)

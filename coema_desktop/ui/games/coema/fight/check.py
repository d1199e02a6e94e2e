"""The Check tab."""

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.checks import DIFFICULTIES, UNSKILLED_PENALTY, Check
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui import widgets
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.rollers import Rollers
from coema_desktop.ui.fight.stage import following
from coema_desktop.ui.games.coema.fight.tab import CoemaTab
from coema_desktop.ui.widgets import ChoiceGroup, Combo, Option, Stepper, holder, row, with_caption
from coema_desktop.words.coema.names import characteristic_name, difficulty_name, skill_name

_OPPOSED = 0  # among the usual difficulties


class CheckTab(CoemaTab):
    title, verb = N_("Check"), N_("Roll")
    takes_turn = has_target = aims = False

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller)
        self._acting: object = None
        self._what = Combo(_("Skill or characteristic"))
        self._rollers = Rollers(controller)
        named = [Option(value, difficulty_name(name), tip=str(value)) for name, value in DIFFICULTIES.items()]
        opposed = Option(_OPPOSED, _("Opposed"), tip=_("The target’s roll is the difficulty"))
        self._named = ChoiceGroup(_("Usual difficulties"), [*named, opposed], columns=2)
        self._difficulty = Stepper(_("Difficulty"), 1, 99)
        self._difficulty.set_value(DIFFICULTIES["normal"])
        self._against = Combo(_("The target rolls"))
        self._modifier = self.modifier(_("Modifier"))
        self._their_modifier = self.modifier(_("Their modifier"))
        self._unskilled = widgets.Check(_("In place of a skill (+{points})").format(points=UNSKILLED_PENALTY))
        self._named.chosen.connect(self._choose)
        self._plain = [holder(with_caption(self._difficulty))]
        self._opposed = [holder(with_caption(each)) for each in (self._against, self._their_modifier)]
        numbers = row(self._plain[0], with_caption(self._modifier), self._opposed[1], spacing=4)
        self.lay_out(self._what, self._rollers, self._named, self._opposed[0], numbers, self._unskilled)

    def reset(self) -> None:
        """Keeps the choices when only the target has changed."""
        acting = (self.actor.id, self.fight.round, self.fight.acted)
        if acting != self._acting:
            self._acting = acting
            super().reset()
            self._rollers.reset()
            self._unskilled.setChecked(False)

    def refresh(self) -> None:
        self._offer(self._what, self.actor)
        if self.has_target:
            self._offer(self._against, self.target)
        self._named.set_value(_OPPOSED if self.has_target else self._difficulty.value())
        for shown, frames in ((self.has_target, self._opposed), (not self.has_target, self._plain)):
            for frame in frames:
                frame.setVisible(shown)
        self._unskilled.setVisible(self._what.value() in CHARACTERISTICS)

    def action(self) -> Action:
        return self._checks()[0]

    def main_text(self) -> str:
        count = len(self._checks())
        return _("Roll for {count}").format(count=count) if count > 1 else super().main_text()

    def perform(self, action: Action) -> None:
        checks, self._acting = self._checks(), None
        self.controller.do_all(checks, ends_choice=True)

    def cycle(self, keys: str) -> None:
        super().cycle(keys)
        if keys == "D":
            self._choose(following([*DIFFICULTIES.values(), _OPPOSED], self._named.value()) or _OPPOSED)

    def _checks(self) -> list[Action]:
        if self._what.value() is None:
            self._offer(self._what, self.actor)
        what, opposed = self._what.value(), self.has_target
        innate = what in CHARACTERISTICS
        check = Check(
            by=self.actor.id,
            skill=None if innate else what.removeprefix("skill:"),
            characteristic=what if innate else None,
            difficulty=None if opposed else self._difficulty.value(),
            unskilled=innate and self._unskilled.isChecked(),
            modifier=self._modifier.value(),
            on=self.target.id if opposed else "",
            against=self._against.value().removeprefix("skill:") if opposed else None,
            defence_modifier=self._their_modifier.value() if opposed else 0,
        )
        return self._rollers.checks(check)

    def _choose(self, difficulty: int) -> None:
        self.has_target = difficulty == _OPPOSED
        if self.has_target:
            self._offer(self._against, self.target)
        else:
            self._difficulty.set_value(difficulty)
        self.controller.choose()  # the heading shows a target or none

    def _offer(self, combo: Combo, figure: Figure) -> None:
        options = [
            Option(c, characteristic_name(c), str(figure.characteristic(c).total)) for c in CHARACTERISTICS
        ]
        for skill in figure.sheet.all_listed_skills():
            check = Check(by=figure.id, skill=skill, difficulty=1)
            refusal = self.controller.refusal(check) if skill == "spellcasting" else ""
            options.append(
                Option(f"skill:{skill}", skill_name(skill), str(figure.skill(skill).total), refusal)
            )
        last = combo.value()
        offered = any(option.value == last and not option.refusal for option in options)
        combo.set_options(options, last if offered else "skill:perception")

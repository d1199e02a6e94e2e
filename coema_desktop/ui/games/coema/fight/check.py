"""The Check tab."""

from coema_desktop.i18n import N_, _
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.checks import DIFFICULTIES, UNSKILLED_PENALTY, Check
from coema_desktop.ui import widgets
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.stage import following
from coema_desktop.ui.games.coema.fight.tab import CoemaTab, side_by_side
from coema_desktop.ui.widgets import ChoiceGroup, Combo, Option, Stepper
from coema_desktop.words.coema.names import characteristic_name, difficulty_name, skill_name


class CheckTab(CoemaTab):
    title, verb = N_("Check"), N_("Roll")
    takes_turn = has_target = aims = False

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller)
        self._what = Combo(_("Skill or characteristic"))
        named = [Option(value, difficulty_name(name), str(value)) for name, value in DIFFICULTIES.items()]
        self._named = ChoiceGroup(_("Usual difficulties"), named, columns=1)
        self._difficulty = Stepper(_("Difficulty"), 1, 99)
        self._difficulty.set_value(DIFFICULTIES["normal"])
        self._modifier = self.modifier(_("Modifier"))
        self._unskilled = widgets.Check(_("In place of a skill (+{points})").format(points=UNSKILLED_PENALTY))
        self._named.chosen.connect(self._difficulty.set_value)
        self.lay_out(self._what, self._named, side_by_side(self._difficulty, self._modifier), self._unskilled)

    def reset(self) -> None:
        super().reset()
        actor = self.actor
        options = [
            Option(c, characteristic_name(c), str(actor.characteristic(c).total)) for c in CHARACTERISTICS
        ]
        for skill in actor.sheet.all_listed_skills():
            check = Check(by=actor.id, skill=skill, difficulty=1)
            refusal = self.controller.refusal(check) if skill == "spellcasting" else ""
            options.append(
                Option(f"skill:{skill}", skill_name(skill), str(actor.skill(skill).total), refusal)
            )
        last = self._what.value()
        offered = any(option.value == last and not option.refusal for option in options)
        self._what.set_options(options, last if offered else "skill:perception")
        self._unskilled.setChecked(False)

    def refresh(self) -> None:
        self._named.set_value(self._difficulty.value())
        self._unskilled.setVisible(self._what.value() in CHARACTERISTICS)

    def action(self) -> Check:
        what = self._what.value()
        innate = what in CHARACTERISTICS
        return Check(
            by=self.actor.id,
            skill=None if innate else what.removeprefix("skill:"),
            characteristic=what if innate else None,
            difficulty=self._difficulty.value(),
            unskilled=innate and self._unskilled.isChecked(),
            modifier=self._modifier.value(),
        )

    def cycle(self, keys: str) -> None:
        super().cycle(keys)
        if keys == "D":
            self._difficulty.set_value(following(list(DIFFICULTIES.values()), self._difficulty.value()) or 1)

"""The dialogs that summon an elemental and give it orders."""

from dataclasses import replace

from PySide6.QtCore import Qt

from coema_desktop.i18n import _
from coema_desktop.play.characters import unused_name
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.magic import summoning
from coema_desktop.rules.coema.magic.elementals import GiveOrder, count_words, words_left
from coema_desktop.rules.coema.magic.realms import elements_of
from coema_desktop.rules.coema.spells import RING
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.games.coema.magic.form import modifier
from coema_desktop.ui.games.coema.magic.prospect import Prospect
from coema_desktop.ui.widgets import (
    STRETCH,
    ChoiceGroup,
    Dialog,
    Option,
    Stepper,
    TextField,
    captioned,
    label,
    options_of,
    row,
    with_caption,
)
from coema_desktop.words.coema.magic import duty_name, elemental_name
from coema_desktop.words.coema.names import realm_name
from coema_desktop.words.numbers import number


class SummonDialog(Dialog):
    def __init__(self, controller: FightController, mage: Figure) -> None:
        super().__init__(
            controller.widget, f"{_('Summon an elemental')} · {mage.name}", _("Summon"), width=480
        )
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._mage = controller, mage.id
        elements = [
            Option(e, realm_name(e), refusal=controller.refusal(summoning.Summon(by=mage.id, element=e)))
            for e in RING
        ]
        self._element = ChoiceGroup(_("Element"), elements, columns=4)
        self._element.set_value(elements_of(mage.sheet)[0])
        self._duty = ChoiceGroup(_("Duty"), options_of(duty_name))
        self._duty.set_value("command")
        self._difficulty = Stepper(_("Difficulty"), summoning.EASIEST_SUMMONING, summoning.HARDEST_SUMMONING)
        self._casting, self._control = modifier(_("Casting mod.")), modifier(_("Control mod."))
        self._creature, self._needs = label("", wrap=True), label("", "muted", wrap=True)
        self._prospect = Prospect()
        self.body.addLayout(captioned(_("Element"), self._element))
        self.body.addLayout(captioned(_("Duty"), self._duty))
        self.body.addLayout(
            row(*map(with_caption, (self._difficulty, self._casting, self._control)), STRETCH)
        )
        for line in (self._creature, self._needs, self._prospect):
            self.body.addWidget(line)
        if controller.encounter.phase == "prepared":
            starts = _("This starts the encounter. Initiative can be rolled later.")
            self.body.addWidget(label(starts, "small", "accent", wrap=True))
        for group in (self._element, self._duty):
            group.chosen.connect(self._redraw)
        for stepper in (self._difficulty, self._casting, self._control):
            stepper.changed.connect(self._redraw)
        self.accepted.connect(self._summon)
        self._redraw()

    def _action(self) -> summoning.Summon:
        element = self._element.value()
        names = {figure.name for figure in self._controller.fight.combatants.values()}
        return summoning.Summon(
            by=self._mage,
            element=element,
            difficulty=self._difficulty.value(),
            duty=self._duty.value(),
            name=unused_name(elemental_name(element), names),
            modifier=self._casting.value(),
            control_modifier=self._control.value(),
        )

    def _redraw(self) -> None:
        action = self._action()
        creature = {
            "command": _("Each characteristic will be {score}. It obeys orders of {score} words in all."),
            "absorb": _(
                "Each characteristic will be {score}. It takes the VOL lost to failed control rolls."
            ),
        }[action.duty]
        self._creature.setText(creature.format(score=summoning.elemental_score(action.difficulty)))
        needs = _(
            "It takes an hour, 1 dm³ of the element, 1 COS and a circle {metres} m round (radius {radius} m)."
        )
        radius = number(summoning.circle_radius(action.difficulty))
        self._needs.setText(needs.format(metres=action.difficulty, radius=radius))
        self._prospect.show_action(self._controller.fight, action, self._controller.odds_shown)

    def _summon(self) -> None:
        self._controller.do(self._action(), ends_choice=True)


class OrderDialog(Dialog):
    def __init__(self, controller: FightController, elemental: Figure) -> None:
        title = _("An order for {name}").format(name=elemental.name)
        super().__init__(controller.widget, title, _("Give the order"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller, self._order, self._left = (
            controller,
            GiveOrder(on=elemental.id, text=""),
            words_left(elemental),
        )
        self._text = TextField(_("The mage’s words"), _("Guard this door"))
        self._count = label("", "muted", wrap=True)
        self.body.addLayout(captioned(_("The mage’s words"), self._text))
        self.body.addWidget(self._count)
        self._text.textChanged.connect(self._typed)
        self.accepted.connect(lambda: controller.do(self._order))
        self._typed("")

    def _typed(self, text: str) -> None:
        self._order = replace(self._order, text=text)
        refusal, words = self._controller.refusal(self._order), count_words(text)
        told = _("Words: {words} of the {left} left").format(words=words, left=self._left)
        self._count.setText(refusal if words and refusal else told)
        self._count.set_tone("hurt" if words and refusal else None)
        self.accept_button.setEnabled(not refusal)

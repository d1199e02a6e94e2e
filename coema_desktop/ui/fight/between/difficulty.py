"""What a check is rolled against: a usual difficulty, any number, or an opponent."""

from collections.abc import Callable, Sequence

from coema_desktop.i18n import _
from coema_desktop.ui.fight.between.opposition import Opposition
from coema_desktop.ui.widgets import ChoiceGroup, Option, Stepper

_OPPOSED = 0  # among the usual difficulties


class DifficultyChoice(ChoiceGroup):
    """Choosing a usual difficulty sets `number`. Choosing Opposed shows `opposition` in its stead."""

    def __init__(
        self,
        usual: Sequence[Option],
        number: Stepper,
        opposition: Opposition,
        refit: Callable[[], None],
        opposes: bool = True,
    ) -> None:
        opposed = [Option(_OPPOSED, _("Opposed"))] if opposes else []
        super().__init__(_("Usual difficulties"), [*usual, *opposed])
        self._number, self._opposition, self._refit = number, opposition, refit
        self.chosen.connect(self._follow_choice)

    def show_challenge(self, difficulty: int, opposed: bool) -> None:
        self.set_value(_OPPOSED if opposed else difficulty or None)
        self._number.setEnabled(not opposed)

    def _follow_choice(self, difficulty: int) -> None:
        self._opposition.setVisible(difficulty == _OPPOSED)
        if difficulty != _OPPOSED:
            self._number.set_value(difficulty)
        self._refit()

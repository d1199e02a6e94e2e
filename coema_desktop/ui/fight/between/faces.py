"""Real dice between fights: the choice to use them, and the asking of each face."""

from collections.abc import Callable

from coema_desktop.i18n import _
from coema_desktop.rules.cup import Ask
from coema_desktop.rules.fight import AnyFight
from coema_desktop.ui.fight.dice_tray import DiceTray
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.widgets import Check
from coema_desktop.words.speaker import Speaker

_SETTING = "campaign.real_dice"


def real_dice_switch(host: Host) -> Check:
    """It is remembered from one dialog to the next."""
    switch = Check(_("Real dice"), bool(host.desk.setting(_SETTING, False)))

    def remember(on: bool) -> None:
        with reporting(switch):
            host.desk.set_setting(_SETTING, on)

    switch.changed.connect(remember)
    return switch


class FacePrompt(DiceTray):
    """Hidden until a face is wanted."""

    def __init__(self) -> None:
        super().__init__()
        self._then: Callable[[int], None] = lambda _face: None
        self.answered.connect(self._answer)
        self.hide()

    def want(self, ask: Ask, company: AnyFight, then: Callable[[int], None]) -> None:
        speaker = Speaker(company)
        # Between fights a die is rolled for a part, a skill or a characteristic, named like a term.
        named = speaker.source(ask.purpose, ask.roller)
        self.ask(speaker.name(ask.roller), speaker.purpose(named), ask.sides)
        self._then = then
        self.show()
        self.setFocus()

    def _answer(self, face: int) -> None:
        self._then(face)

"""What the opposed d20 game gives to a library."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from coema_desktop.play.d20 import samples
from coema_desktop.play.d20.foes import foes
from coema_desktop.play.desk import Desk
from coema_desktop.play.freeform.game import FreeformPlay
from coema_desktop.play.game import Cast
from coema_desktop.rules.freeform.character import FreeformSheet

if TYPE_CHECKING:
    from coema_desktop.play.solo.playbook import Playbook


class D20Play(FreeformPlay):
    def playbook(self, desk: Desk) -> "Playbook":
        from coema_desktop.play.d20.playbook import D20Playbook

        return D20Playbook()

    def samples(self) -> Cast:
        return samples

    def foes(self) -> Mapping[str, FreeformSheet]:
        return foes()


GAME = D20Play()

"""What Kairon gives to a library."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from coema_desktop.play.desk import Desk
from coema_desktop.play.freeform.game import FreeformPlay
from coema_desktop.play.game import Cast
from coema_desktop.play.kairon import samples
from coema_desktop.play.kairon.foes import foes
from coema_desktop.rules.freeform.character import FreeformSheet

if TYPE_CHECKING:
    from coema_desktop.play.solo.playbook import Playbook


class KaironPlay(FreeformPlay):
    def playbook(self, desk: Desk) -> "Playbook":
        from coema_desktop.play.kairon.playbook import KaironPlaybook

        return KaironPlaybook()

    def samples(self) -> Cast:
        return samples

    def foes(self) -> Mapping[str, FreeformSheet]:
        return foes()


GAME = KaironPlay()

"""What Kairon gives to a library."""

from collections.abc import Mapping

from coema_desktop.play.freeform.game import FreeformPlay
from coema_desktop.play.game import Cast
from coema_desktop.play.kairon import samples
from coema_desktop.play.kairon.foes import foes
from coema_desktop.rules.sheet import Sheet


class KaironPlay(FreeformPlay):
    def samples(self) -> Cast:
        return samples

    def foes(self) -> Mapping[str, Sheet]:
        return foes()


GAME = KaironPlay()

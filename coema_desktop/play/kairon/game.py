"""What Kairon gives to a library."""

from coema_desktop.play.freeform.game import FreeformPlay
from coema_desktop.play.game import Cast
from coema_desktop.play.kairon import samples


class KaironPlay(FreeformPlay):
    def samples(self) -> Cast:
        return samples


GAME = KaironPlay()

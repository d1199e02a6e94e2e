"""What the opposed d20 game gives to a library."""

from coema_desktop.play.d20 import samples
from coema_desktop.play.freeform.game import FreeformPlay
from coema_desktop.play.game import Cast


class D20Play(FreeformPlay):
    def samples(self) -> Cast:
        return samples


GAME = D20Play()

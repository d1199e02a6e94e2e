"""What Rolemaster gives to a library."""

from coema_desktop.play.freeform.game import FreeformPlay
from coema_desktop.play.game import Cast
from coema_desktop.play.record_type import RecordType
from coema_desktop.play.rolemaster import samples, shelf


class RolemasterPlay(FreeformPlay):
    def samples(self) -> Cast:
        return samples

    def record_types(self) -> tuple[RecordType, ...]:
        return (shelf.RECORD_TYPE,)


GAME = RolemasterPlay()

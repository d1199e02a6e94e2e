"""CoeMa’s characters outside a fight: time, and the start and end of an adventure."""

from collections.abc import Sequence
from datetime import date

from coema_desktop.i18n import _
from coema_desktop.play import interlude
from coema_desktop.play.adventures import course
from coema_desktop.play.desk import Desk
from coema_desktop.play.interlude import Report
from coema_desktop.play.operation import Operation
from coema_desktop.play.rolling import Faces
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.campaign.adventure import BeginAdventure, EndAdventure
from coema_desktop.rules.coema.campaign.rest import PassTime
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.dice import Dice


def today() -> str:
    return date.today().isoformat()


def gather(operation: Operation, ids: Sequence[int], real_dice: bool = False) -> CoemaFight:
    return interlude.gather(operation, ids, real_dice, COEMA)


def company_of(desk: Desk, ids: Sequence[int]) -> CoemaFight:
    with desk.reading() as operation:
        return gather(operation, ids)


def perform(
    desk: Desk,
    ids: Sequence[int],
    action: PassTime | BeginAdventure | EndAdventure,
    dice: Dice,
    faces: Faces | None = None,
    real_dice: bool = False,
    party: int | None = None,
    adventure: int | None = None,
) -> Report:
    """With real dice it raises `NeedsDie`, and changes nothing, until `faces` has them all.

    A party that begins an adventure begins the prepared `adventure`, or else a new one.
    """
    with desk.operation(label_of(action)) as operation:
        company = gather(operation, ids, real_dice)
        report = interlude.play(operation, company, action, dice, {} if faces is None else faces, party)
        if party is not None and isinstance(action, BeginAdventure):
            course.begin(operation, party, action.name, adventure)
        elif party is not None and isinstance(action, EndAdventure):
            course.end(operation, party)
    return report


def label_of(action: Action) -> str:
    if isinstance(action, PassTime):
        return _("Let time pass")
    return _("Begin the adventure") if isinstance(action, BeginAdventure) else _("End the adventure")

"""Characters outside a fight, gathered so that an action can be played on them with any dice."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play import parties
from coema_desktop.play.adventures import course, diary
from coema_desktop.play.coema.campaign.diary import of_action
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import Operation
from coema_desktop.play.rolling import Faces, play_at_table
from coema_desktop.play.stored_sheets import owner_of, sheet_of, write_sheet
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.campaign.adventure import BeginAdventure, EndAdventure
from coema_desktop.rules.coema.campaign.rest import PassTime
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fight import PARTY
from coema_desktop.rules.referee import Played
from coema_desktop.words.speaker import refusing


class Report(NamedTuple):
    played: Played
    company: CoemaFight  # as it stands afterwards


def today() -> str:
    return date.today().isoformat()


def gather(operation: Operation, ids: Sequence[int], real_dice: bool = False) -> CoemaFight:
    """Each figure's id is that of its record, as text."""
    company = COEMA.new_fight()
    for id in ids:
        sheet = sheet_of(operation.get(id))
        if not isinstance(sheet, Character):
            raise UserError(_("{name} is not a CoeMa character").format(name=sheet.name))
        figure = company.combatants[str(id)] = Figure.of(sheet, str(id), PARTY)
        figure.real_dice = real_dice
    return company


def company_of(desk: Desk, ids: Sequence[int]) -> CoemaFight:
    with desk.reading() as operation:
        return gather(operation, ids)


def busy(desk: Desk, ids: Sequence[int]) -> str:
    """Why neither time nor an adventure can move for them now, or nothing."""
    with desk.reading() as operation:
        return _busy(operation, ids)


def _busy(operation: Operation, ids: Sequence[int]) -> str:
    for record in map(operation.get, ids):
        if owner := owner_of(operation, record):
            message = _("{name} is still fighting in “{fight}”. End that fight first.")
            return message.format(name=record.name, fight=owner.name)
    return ""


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
        if reason := _busy(operation, ids):
            raise UserError(reason)
        company = gather(operation, ids, real_dice)
        with refusing(company):
            played = play_at_table(company, action, {} if faces is None else faces, dice)
        for id in ids:
            write_sheet(operation, operation.get(id), company[str(id)].present_sheet())
        diary.note(operation, ids, *of_action(played, company))
        if party is not None:
            parties.write(operation, party, parties.read(operation.get(party)).after(action))
            if isinstance(action, BeginAdventure):
                course.begin(operation, party, action.name, adventure)
            elif isinstance(action, EndAdventure):
                course.end(operation, party)
    return Report(played, company)


def label_of(action: Action) -> str:
    if isinstance(action, PassTime):
        return _("Let time pass")
    return _("Begin the adventure") if isinstance(action, BeginAdventure) else _("End the adventure")

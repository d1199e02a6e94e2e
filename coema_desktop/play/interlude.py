"""Characters of any game outside a fight, gathered so that an action can be played on them with any dice."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play import parties
from coema_desktop.play.adventures import diary
from coema_desktop.play.desk import Desk
from coema_desktop.play.fighting import fighting
from coema_desktop.play.game import play_of
from coema_desktop.play.operation import Operation
from coema_desktop.play.rolling import Faces, play_at_table
from coema_desktop.play.stored_sheets import owner_of, sheet_of, write_sheet
from coema_desktop.rules.action import Action
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fight import PARTY, AnyFight
from coema_desktop.rules.referee import Played
from coema_desktop.rules.registry import DEFAULT_SYSTEM, SYSTEMS
from coema_desktop.rules.system import System
from coema_desktop.words.common import system_name
from coema_desktop.words.speaker import refusing


class Report(NamedTuple):
    played: Played
    company: Any  # a fight of their game, as it stands afterwards


def gather(
    operation: Operation, ids: Sequence[int], real_dice: bool = False, system: System | None = None
) -> AnyFight:
    """Each figure's id is that of its record, as text. By default the game is that of the first."""
    system = system or (SYSTEMS[operation.get(ids[0]).system] if ids else DEFAULT_SYSTEM)
    company = system.new_fight()
    for id in ids:
        sheet = sheet_of(record := operation.get(id))
        if not isinstance(sheet, system.sheet):
            message = _("{name} is not a {system} character")
            raise UserError(message.format(name=sheet.name, system=system_name(system.id)))
        running = fighting(operation, record, str(id))  # whose conditions count here too
        figure = running.combatant if running else system.combatant.of(sheet, str(id), PARTY)
        company.combatants[str(id)] = figure
        figure.real_dice = real_dice
    return company


def company_of(desk: Desk, ids: Sequence[int]) -> AnyFight:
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


def play(
    operation: Operation, company: AnyFight, action: Action, dice: Dice, faces: Faces, party: int | None
) -> Report:
    """On a company from `gather`. It writes their sheets, the diary and the party's clock."""
    ids, game = [int(id) for id in company.combatants], company.system.id
    if reason := _busy(operation, ids):
        raise UserError(reason)
    with refusing(company):
        played = play_at_table(company, action, faces, dice)
    for id in ids:
        write_sheet(operation, operation.get(id), company[str(id)].present_sheet())
    diary.note(operation, ids, *play_of(game).diary_of_action(played, company))
    if party is not None:
        parties.write(operation, party, parties.read(operation.get(party)).after(action, game))
    return Report(played, company)

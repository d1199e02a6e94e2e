"""Changes to one sheet that go into its history."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play import characters
from coema_desktop.play.adventures import diary
from coema_desktop.play.coema.campaign.diary import reputation_line
from coema_desktop.play.coema.campaign.interlude import gather, today
from coema_desktop.play.coema.house.rules import embed, house_rules
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import Operation
from coema_desktop.play.stored_sheets import write_sheet
from coema_desktop.rules.coema.campaign import advancement
from coema_desktop.rules.coema.campaign.history import noted
from coema_desktop.rules.coema.campaign.marks import with_mark
from coema_desktop.rules.coema.character import Character, Profession, Reputation
from coema_desktop.words.coema.names import short_skill_name
from coema_desktop.words.speaker import refusing


def _edit(desk: Desk, id: int, label: str, change: Callable[[Character], Character]) -> None:
    with refusing():
        characters.edit(desk, id, change, label)


def mark(desk: Desk, id: int, skill: str) -> None:
    label = _("Mark {skill}").format(skill=short_skill_name(skill))
    _edit(desk, id, label, lambda sheet: noted(with_mark(sheet, skill), "mark", today(), skill=skill))


def buy(desk: Desk, id: int, skill: str) -> None:
    label = _("Raise {skill}").format(skill=short_skill_name(skill))
    _edit(desk, id, label, lambda sheet: advancement.bought(sheet, skill, today()))


def grant(desk: Desk, id: int, skill: str) -> None:
    label = _("Grant {skill}").format(skill=short_skill_name(skill))
    _edit(desk, id, label, lambda sheet: advancement.granted(sheet, skill, today()))


def change_profession(desk: Desk, id: int, name: str, gifts: tuple[str, ...]) -> None:
    job, house = Profession(clean_text(name), gifts), house_rules(desk)
    label = _("Change profession")
    _edit(desk, id, label, lambda sheet: embed(advancement.with_profession(sheet, job, today()), house))


def set_reputation(desk: Desk, id: int, among: str, score: int, reason: str) -> None:
    share_reputation(desk, [id], among, score, reason)


def share_reputation(desk: Desk, ids: Sequence[int], among: str, score: int, reason: str) -> None:
    """One undo step, and one line of the diary, however many earn it."""
    entry = Reputation(clean_text(among), score, clean_text(reason))
    with refusing(), desk.operation(_("Note a reputation")) as operation:
        changed = {}
        for id, sheet in _sheets(operation, ids).items():
            if entry not in sheet.reputation:
                write_sheet(operation, operation.get(id), advancement.with_reputation(sheet, entry, today()))
                changed[id] = sheet.name
        line = reputation_line(entry.among, score, entry.reason, ", ".join(changed.values()))
        diary.note(operation, changed, line)


def forget_reputation(desk: Desk, id: int, entry: Reputation) -> None:
    forget_shared_reputation(desk, [id], entry)


def forget_shared_reputation(desk: Desk, ids: Sequence[int], entry: Reputation) -> None:
    with desk.operation(_("Remove a reputation")) as operation:
        for id, sheet in _sheets(operation, ids).items():
            kept = tuple(other for other in sheet.reputation if other != entry)
            write_sheet(operation, operation.get(id), replace(sheet, reputation=kept))


def _sheets(operation: Operation, ids: Sequence[int]) -> dict[int, Character]:
    return {int(id): figure.present_sheet() for id, figure in gather(operation, ids).combatants.items()}

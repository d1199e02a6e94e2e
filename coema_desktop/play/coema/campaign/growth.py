"""Changes to one sheet that go into its history."""

from collections.abc import Callable
from dataclasses import replace

from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play import characters
from coema_desktop.play.coema.campaign.interlude import today
from coema_desktop.play.coema.house.rules import embed, house_rules
from coema_desktop.play.desk import Desk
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
    entry = Reputation(clean_text(among), score, clean_text(reason))
    _edit(desk, id, _("Note a reputation"), lambda sheet: advancement.with_reputation(sheet, entry, today()))


def forget_reputation(desk: Desk, id: int, entry: Reputation) -> None:
    def change(sheet: Character) -> Character:
        return replace(sheet, reputation=tuple(other for other in sheet.reputation if other != entry))

    _edit(desk, id, _("Remove a reputation"), change)


def add_to_history(desk: Desk, id: int, text: str) -> None:
    if text := clean_text(text):
        _edit(desk, id, _("Add to the history"), lambda sheet: noted(sheet, "note", today(), text=text))

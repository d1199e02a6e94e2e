"""What CoeMa's own events write in an adventure's diary. Luck never goes into it."""

from coema_desktop.formats.adventures import Line
from coema_desktop.i18n import N_, _
from coema_desktop.play.adventures.check_line import CheckLine
from coema_desktop.play.adventures.doings import by_name, loot_line, rest_line
from coema_desktop.rules.action import Event
from coema_desktop.rules.coema.campaign.marks import NOTABLE, suggested_marks
from coema_desktop.rules.coema.campaign.rest import PassTime
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.checks import Check
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played
from coema_desktop.words.coema.campaign.history import deed_text
from coema_desktop.words.coema.names import characteristic_name, short_skill_name
from coema_desktop.words.goods import gear_name
from coema_desktop.words.numbers import signed

_TAKEN = {"takes_weapon": "{weapon}", "takes_armour": "{named}", "takes_shield": N_("Shield")}
_GROWTH = ("mark", "bought", "granted", "profession")


def of_edit(before: Character, after: Character) -> list[Line]:
    deeds = after.history[len(before.history) :]
    lines = [Line(after.name, deed_text(deed), "advancement") for deed in deeds if deed.code in _GROWTH]
    known = {(entry.among, entry.score, entry.reason) for entry in before.reputation}
    for entry in after.reputation:
        if (entry.among, entry.score, entry.reason) not in known:
            lines.append(reputation_line(entry.among, entry.score, entry.reason, after.name))
    return lines


def reputation_line(among: str, score: int, reason: str, whose: str = "") -> Line:
    """Reputation is the master's, so the line starts out secret."""
    return Line(
        f"{among} {signed(score)}", " · ".join(filter(None, (whose, reason))), "reputation", secret=True
    )


def of_action(played: Played, company: AnyFight) -> list[Line]:
    if isinstance(played.action, PassTime):
        healing = (event for event in played.result.events if event.code == "healed_by_d4")
        return [rest_line(played.action, healing, company)]
    events = list(map(_with_armour_named, played.result.events))
    growth = by_name(company, ((e.who, _growth(e)) for e in events if e.code in ("marked", "advances")))
    lines = loot_line(company, events, _TAKEN), Line(_("Advancement"), growth, "advancement")
    return [line for line in lines if line.detail]


def _with_armour_named(event: Event) -> Event:
    """As the table of loot calls it."""
    if event.code != "takes_armour":
        return event
    return event._replace(details={"named": gear_name("armour:{part}:{material}".format(**event.details))})


def _growth(event: Event) -> str:
    skill = short_skill_name(str(event.details["skill"]))
    if event.code == "marked":
        return _("a mark in {skill}").format(skill=skill)
    return f"{skill} {event.details['rank']} → {event.details['to']}"


def of_check(played: Played, fight: AnyFight) -> list[Line]:
    """In a fight. Its mark may be on the sheet by now, so the roll alone says whether it is notable."""
    check, result = played.action, played.result
    if not isinstance(check, Check):
        return []
    hard = result.outcome == "success" and bool(check.on or (check.difficulty or 0) >= NOTABLE)
    return CheckReport(asked=hard).after(check, played, fight)


class CheckReport:
    """One line for a check, however many try it.

    It is notable if a scene `asked` for it, or if somebody fumbles or does well enough for a mark.
    """

    def __init__(self, asked: bool = False) -> None:
        self._notable, self._line = asked, CheckLine()

    def after(self, check: Check, played: Played, company: CoemaFight) -> list[Line]:
        result = played.result
        self._notable |= result.outcome == "fumble" or bool(suggested_marks(company, [played]))
        subject = _subject_name(check.skill or check.characteristic or "")
        against = _subject_name(check.against or "") if check.on else check.difficulty
        text = _("{roll}, against {goal}").format(roll=subject, goal=against)
        line = self._line.after(played, company, text, company.name_of(check.on) if check.on else "")
        return [line] if self._notable else []


def _subject_name(id: str) -> str:
    return characteristic_name(id) if id in characteristic_name else short_skill_name(id)

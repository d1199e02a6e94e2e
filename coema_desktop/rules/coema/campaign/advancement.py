"""How a sheet grows without dice: the reserve, the master's grant, a new profession, a reputation."""

from dataclasses import replace

from coema_desktop.rules.coema.campaign.history import noted, quoted
from coema_desktop.rules.coema.character import Character, Profession, Reputation
from coema_desktop.rules.coema.creation import GIFTS
from coema_desktop.rules.refusal import Forbidden


def raised(sheet: Character, skill: str) -> Character:
    return replace(sheet, advances=sheet.advances | {skill: sheet.advances.get(skill, 0) + 1})


def cost_of(sheet: Character, skill: str) -> int:
    """Twice the new rank."""
    return 2 * (sheet.rank(skill).total + 1)


def unlearned_refusal(sheet: Character, skill: str) -> Forbidden | None:
    if sheet.rank(skill).total <= 0:
        return Forbidden("{skill} is at 0: only the master’s grant can raise it", skill=skill)
    return None


def purchase_refusal(sheet: Character, skill: str) -> Forbidden | None:
    if refusal := unlearned_refusal(sheet, skill):
        return refusal
    if (cost := cost_of(sheet, skill)) > sheet.reserve:
        return Forbidden("It costs {cost}, and the reserve holds {reserve}", cost=cost, reserve=sheet.reserve)
    return None


def next_purchases(sheet: Character) -> list[str]:
    """The skills that the reserve can raise, now or later, cheapest first."""
    ranked = (skill for skill in sheet.all_listed_skills() if sheet.rank(skill).total > 0)
    return sorted(ranked, key=lambda skill: cost_of(sheet, skill))


def bought(sheet: Character, skill: str, date: str = "") -> Character:
    if refusal := purchase_refusal(sheet, skill):
        raise refusal
    cost = cost_of(sheet, skill)
    sheet = replace(raised(sheet, skill), reserve=sheet.reserve - cost)
    return noted(sheet, "bought", date, skill=skill, rank=sheet.rank(skill).total, cost=cost)


def granted(sheet: Character, skill: str, date: str = "") -> Character:
    if sheet.rank(skill).total > 0:
        raise Forbidden("Only a skill at 0 can be granted")
    return noted(raised(sheet, skill), "granted", date, skill=skill)


def with_profession(sheet: Character, profession: Profession, date: str = "") -> Character:
    """The old one keeps its three points."""
    held = tuple(job for job in (*sheet.former_professions, sheet.profession) if job.name or job.gifts)
    if not profession.name:
        raise Forbidden("The profession needs a name")
    if any(job.name.casefold() == profession.name.casefold() for job in held):
        raise Forbidden("“{name}” has been learned already", name=profession.name)
    if not len(profession.gifts) == len(set(profession.gifts)) == GIFTS:
        raise Forbidden("A profession gives +1 in three different skills")
    sheet = replace(sheet, profession=profession, former_professions=held)
    return noted(sheet, "profession", date, name=quoted(profession.name))


def with_reputation(sheet: Character, entry: Reputation, date: str = "") -> Character:
    """It takes the place of the one among the same people."""
    if not entry.among:
        raise Forbidden("Say among whom the reputation holds")
    same = [old for old in sheet.reputation if old.among.casefold() == entry.among.casefold()]
    entries = [entry if old in same[:1] else old for old in sheet.reputation]
    if not same:
        entries.append(entry)
    sheet = replace(sheet, reputation=tuple(entries))
    return noted(sheet, "reputation", date, name=quoted(entry.among), score=entry.score)

"""Changes that no rule made: they enter the history, and a merge points out the ranks among them."""

from collections import Counter
from dataclasses import replace

from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character, Deed

_EARNED = ("advance", "bought", "granted")


def with_changes_noted(before: Character, after: Character, date: str) -> Character:
    """For player characters. Changes in a row to one number on one day make one line."""
    if after.kind != "pc":
        return after
    history = list(after.history)
    for code, subject, old, new in _changes(before, after):
        last = history[-1] if history else Deed("")
        if last == Deed(code, date, subject | {"old": last.details.get("old", ""), "new": old}):
            old = history.pop().details["old"]
        if old != new:
            history.append(Deed(code, date, subject | {"old": old, "new": new}))
    return replace(after, history=tuple(history))


def with_edits_noted(
    ours: Character, merged: Character, written: Character, edited: Character, date: str
) -> Character:
    """What was changed by hand in a file, as far as its merge took it in."""
    taken = [change[:2] for change in _changes(ours, merged)]
    lines = [
        Deed(code, date, subject | {"old": old, "new": new})
        for code, subject, old, new in _changes(written, edited)
        if (code, subject) in taken and merged.kind == "pc"
    ]
    return replace(merged, history=(*merged.history, *lines))


def _changes(
    before: Character, after: Character
) -> list[tuple[str, dict[str, int | str], int | str, int | str]]:
    found: list[tuple[str, dict[str, int | str], int | str, int | str]] = [
        ("characteristic_by_hand", {"id": id}, before.characteristics[id], after.characteristics[id])
        for id in CHARACTERISTICS
    ]
    # A skill that was only renamed keeps its rank.
    ranks = [sorted(filter(None, _ranks(sheet).values())) for sheet in (before, after)]
    if ranks[0] != ranks[1] or before.known_skills.keys() == after.known_skills.keys():
        found += [
            ("rank_by_hand", {"skill": skill}, before.rank(skill).total, after.rank(skill).total)
            for skill in _ranks(before) | _ranks(after)
        ]
    found.append(("gold_by_hand", {}, _as_detail(before.gold), _as_detail(after.gold)))
    return [change for change in found if change[2] != change[3]]


def _as_detail(amount: float) -> int | str:
    """A line of history holds whole numbers and text."""
    return int(amount) if amount == int(amount) else str(amount)


def _ranks(sheet: Character) -> dict[str, int]:
    return {skill: sheet.rank(skill).total for skill in (*sheet.skills, *sheet.advances, *sheet.gifts)}


def unexplained_ranks(before: Character, after: Character) -> dict[str, int]:
    """By skill, the ranks gained beyond what the new lines of history account for."""

    def earned(sheet: Character) -> Counter[int | str | None]:
        return Counter(deed.details.get("skill") for deed in sheet.history if deed.code in _EARNED)

    def professions(sheet: Character) -> int:
        return sum(deed.code == "profession" for deed in sheet.history)

    explained = earned(after) - earned(before)
    if learned := max(0, professions(after) - professions(before)):
        explained.update(
            gift for job in (*after.former_professions, after.profession)[-learned:] for gift in job.gifts
        )
    gains = {
        skill: rank - before.rank(skill).total - explained[skill] for skill, rank in _ranks(after).items()
    }
    return {skill: gain for skill, gain in gains.items() if gain > 0}

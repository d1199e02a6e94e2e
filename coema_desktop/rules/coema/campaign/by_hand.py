"""Changes that no rule made: they enter the history, and a merge points out the ranks among them."""

from collections import Counter
from dataclasses import replace

from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.history import HandChange, edits_taken, gold_change, only_renamed, with_changes

_EARNED = ("advance", "bought", "granted")


def with_changes_noted(before: Character, after: Character, date: str) -> Character:
    """For player characters."""
    if after.kind != "pc":
        return after
    return replace(after, history=with_changes(after.history, _changes(before, after), date))


def with_edits_noted(
    ours: Character, merged: Character, written: Character, edited: Character, date: str
) -> Character:
    if merged.kind != "pc":
        return merged
    lines = edits_taken(_changes(written, edited), _changes(ours, merged), date)
    return replace(merged, history=(*merged.history, *lines))


def _changes(before: Character, after: Character) -> list[HandChange]:
    found = [
        HandChange(
            "characteristic_by_hand", {"id": id}, before.characteristics[id], after.characteristics[id]
        )
        for id in CHARACTERISTICS
    ]
    # A skill that was only renamed keeps its rank.
    if before.known_skills.keys() == after.known_skills.keys() or not only_renamed(
        _ranks(before), _ranks(after)
    ):
        found += [
            HandChange("rank_by_hand", {"skill": skill}, before.rank(skill).total, after.rank(skill).total)
            for skill in _ranks(before) | _ranks(after)
        ]
    return [each for each in (*found, gold_change(before.gold, after.gold)) if each.old != each.new]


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

"""Moving a skill's points to another, or dropping it, wherever on a sheet it is named."""

from collections.abc import Callable
from dataclasses import replace

from coema_desktop.rules.coema.character import MOST_MARKS, Character


def retrained(sheet: Character, old: str, new: str, combine: Callable[[list[int]], int]) -> Character:
    """Where both skills have points, `combine` says how many stand: `sum`, or `max`."""

    def moved(points: dict[str, int]) -> dict[str, int]:
        if old not in points:
            return points
        return points | {new: combine([points[old], points.get(new, 0)])}

    def renamed(gifts: tuple[str, ...]) -> tuple[str, ...]:
        return gifts if new in gifts else tuple(new if gift == old else gift for gift in gifts)

    sheet = _changed(sheet, moved, renamed)
    marks = {skill: min(count, MOST_MARKS) for skill, count in sheet.marks.items()}
    return without_skill(replace(sheet, marks=marks), old)


def without_skill(sheet: Character, name: str) -> Character:
    sheet = _changed(
        sheet,
        lambda points: {skill: value for skill, value in points.items() if skill != name},
        lambda gifts: tuple(gift for gift in gifts if gift != name),
    )
    return replace(sheet, custom_skills=tuple(skill for skill in sheet.custom_skills if skill.name != name))


def _changed(
    sheet: Character,
    points: Callable[[dict[str, int]], dict[str, int]],
    gifts: Callable[[tuple[str, ...]], tuple[str, ...]],
) -> Character:
    return replace(
        sheet,
        skills=points(sheet.skills),
        advances=points(sheet.advances),
        marks=points(sheet.marks),
        profession=replace(sheet.profession, gifts=gifts(sheet.profession.gifts)),
        former_professions=tuple(replace(job, gifts=gifts(job.gifts)) for job in sheet.former_professions),
        items=tuple(replace(item, bonuses=points(item.bonuses)) for item in sheet.items),
    )

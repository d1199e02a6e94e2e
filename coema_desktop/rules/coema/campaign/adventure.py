"""An adventure's start, with its secret luck, and its end, with the advancement rolls."""

from dataclasses import dataclass, replace
from typing import ClassVar

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.coema.campaign.advancement import raised
from coema_desktop.rules.coema.campaign.history import noted, quoted
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.dice import Dice

LUCK_DIE = 6


def advancement_dice(skill: str, rank: int) -> tuple[int, ...]:
    """Spellcasting's grow by ten faces for every ten ranks."""
    if skill != "spellcasting":
        return (20,)
    twenties, tens = divmod(max(0, rank - 1) // 10 + 2, 2)
    return (20,) * twenties + (10,) * tens


@dataclass(frozen=True, kw_only=True)
class BeginAdventure(Action):
    do: ClassVar[str] = "begin_adventure"
    name: str = ""
    date: str = ""

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        result = Result()
        for figure in fight.combatants.values():
            if figure.status != "dead":
                figure.luck = dice.roll(LUCK_DIE, figure.id, "luck")
                named = {"name": quoted(self.name)} if self.name else {}
                sheet = replace(figure.sheet, marked_spells=())
                figure.sheet = noted(sheet, "adventure" if named else "sets_out", self.date, **named)
                result.events.append(event("luck_rolled", figure.id))
        return result


@dataclass(frozen=True, kw_only=True)
class EndAdventure(Action):
    do: ClassVar[str] = "end_adventure"
    date: str = ""

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        living = (figure for figure in fight.combatants.values() if figure.status != "dead")
        return Result(events=[each for figure in living for each in self._close(figure, dice)])

    def _close(self, figure: Figure, dice: Dice) -> list[Event]:
        before, events = figure.sheet, []
        for skill in before.known_skills:
            events += [self._roll_mark(figure, skill, dice) for _mark in range(before.marks.get(skill, 0))]
        saved = figure.sheet.reserve - before.reserve
        sheet = replace(figure.sheet, marks={}, marked_spells=())
        figure.sheet = noted(sheet, "returns", self.date, marks=len(events), saved=saved)
        figure.luck = 0
        return events

    def _roll_mark(self, figure: Figure, skill: str, dice: Dice) -> Event:
        sheet = figure.sheet
        rank = sheet.rank(skill).total
        sides = advancement_dice(skill, rank) if rank > 0 else ()
        faces = [dice.roll(die, figure.id, f"skill:{skill}") for die in sides]
        shown = " + ".join(f"d{die} [{face}]" for die, face in zip(sides, faces, strict=True))
        if faces and sum(faces) > rank:
            figure.sheet = noted(raised(sheet, skill), "advance", self.date, skill=skill, rank=rank + 1)
            return event("advances", figure.id, skill=skill, dice=shown, rank=rank, to=rank + 1)
        figure.sheet = replace(sheet, reserve=sheet.reserve + 1)
        details: dict[str, float | str] = {"skill": skill, "reserve": sheet.reserve + 1}
        if faces:
            return event("to_reserve", figure.id, dice=shown, rank=rank, **details)
        return event("idle_mark", figure.id, **details)

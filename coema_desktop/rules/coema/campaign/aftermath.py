"""The end of a fight, which settles whatever a sheet cannot hold."""

from dataclasses import dataclass, field

from coema_desktop.rules.action import Event, Result, event
from coema_desktop.rules.coema.campaign.history import noted, quoted
from coema_desktop.rules.coema.campaign.loot import Loot, hand_out, recounted, without_weapon
from coema_desktop.rules.coema.campaign.marks import Mark, with_mark
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import WeaponId
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.unarmed import free
from coema_desktop.rules.coema.wounds import bleed
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fields import Count
from coema_desktop.rules.master import End
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.spoils import RoundsBleeding


def usually_recovered(spent: int) -> int:
    return spent // 2


@dataclass(frozen=True, kw_only=True)
class EndFight(End):
    """With no keys: bleeding stops at once, thrown weapons are found, and so are half the arrows."""

    name: str = ""  # with one, the fight goes into the history of each library character
    date: str = ""
    bleeds: dict[str, RoundsBleeding] = field(default_factory=dict)
    lost: dict[str, tuple[WeaponId, ...]] = field(default_factory=dict)
    recovered: dict[str, dict[str, Count]] = field(default_factory=dict)  # missiles, by the item's name
    loot: tuple[Loot, ...] = ()
    marks: tuple[Mark, ...] = ()

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        for id in (*self.bleeds, *self.lost, *self.recovered):
            fight[id]
        events = []
        for figure in fight.combatants.values():
            events += self._tend(figure)
            gathered = self._gather_weapons(figure) + self._gather_missiles(figure)
            if figure.status != "dead":  # what the dead have let fly is found by the living, as loot
                events += gathered
        events += hand_out(fight, self.loot)
        for mark in self.marks:
            fight[mark.on].sheet = with_mark(fight[mark.on].sheet, mark.skill, mark.spell)
            events.append(event("marked", mark.on, skill=mark.skill))
        for figure in fight.combatants.values():
            if self.name and figure.sheet.uid:
                self._chronicle(figure, fight.round)
        return Result(events=events + super().play(fight, dice).events)

    def _tend(self, figure: Figure) -> list[Event]:
        events = [each for _round in range(self.bleeds.get(figure.id, 0)) for each in bleed(figure)]
        if figure.bleeding:
            events.append(event("stanched", figure.id))
        if figure.ritual:
            events.append(event("ritual_abandoned", figure.id))
        figure.bleeding, figure.ritual = {}, None
        return events if figure.status == "dead" else events + free(figure)

    def _gather_weapons(self, figure: Figure) -> list[Event]:
        thrown, events = list(figure.thrown), []
        for name in self.lost.get(figure.id, ()):
            if name not in thrown:
                raise Forbidden("{who} has not thrown this weapon: {weapon}", who=figure.id, weapon=name)
            thrown.remove(name)
            figure.take_sheet(without_weapon(figure.present_sheet(), name))
            events.append(event("weapon_lost", figure.id, weapon=name))
        figure.thrown = ()
        return events + [event("weapon_found", figure.id, weapon=name) for name in thrown]

    def _gather_missiles(self, figure: Figure) -> list[Event]:
        events = []
        for name, spent in figure.missiles_spent.items():
            found = min(spent, self.recovered.get(figure.id, {}).get(name, usually_recovered(spent)))
            events.append(event("missiles_found", figure.id, named=name, found=found, spent=spent))
            owed = spent - found
            for place, item in enumerate(figure.sheet.items):
                if item.kind == "ammunition" and item.name == name:
                    figure.sheet = recounted(figure.sheet, place, -min(owed, item.count))
                    owed -= min(owed, item.count)
        figure.missiles_spent = {}
        return events

    def _chronicle(self, figure: Figure, rounds: int) -> None:
        whole = sum(figure.sheet.hit_points.values())
        code = "fell" if figure.status == "dead" else "fight"
        left = whole - sum(figure.wounds.values())
        sheet = noted(
            figure.sheet, code, self.date, name=quoted(self.name), rounds=rounds, left=left, of=whole
        )
        if gold := round(
            sum(each.count for each in self.loot if (each.to, each.kind) == (figure.id, "gold"))
        ):
            sheet = noted(sheet, "gold", self.date, count=gold)
        for mark in self.marks:
            if mark.on == figure.id:
                sheet = noted(sheet, "mark", self.date, skill=mark.skill)
        figure.sheet = sheet

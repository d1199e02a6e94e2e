"""What time heals. The texts do not say, so the rates are ours, and the master can change them."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from coema_desktop.rules.action import Event, Result, event
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fields import Between, Count
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.freeform.character import FreeformCombatant
from coema_desktop.rules.passing_time import HOUR, PassingTime

Percent = Annotated[int, Between(0, 100)]


@dataclass(frozen=True)
class Recovery:
    hour: Percent = 3  # of the full hit points
    night: Percent = 25
    penalty: Count = 10  # of a lasting penalty, each night


@dataclass(frozen=True, kw_only=True)
class Rest(PassingTime):
    rates: Recovery = Recovery()
    ended: dict[str, tuple[str, ...]] = field(default_factory=dict)  # lasting conditions

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        living = (each for each in fight.combatants.values() if not each.dead)
        return Result(events=[each for figure in living for each in self._rest(figure)])

    def _rest(self, figure: FreeformCombatant[Any]) -> list[Event]:
        sheet, rates, events = figure.sheet, self.rates, figure.stanch()
        nights = 0 if figure.id in self.watch else self.nights
        if nights < self.nights:
            events.append(event("keeps_watch", figure.id))
        percent = rates.hour * (self.minutes // HOUR) + rates.night * nights
        if points := min(sheet.lost, -(-sheet.hp * percent // 100)):
            events += figure.recover(points)
        events += figure.mend(rates.penalty * nights)
        over = self.ended.get(figure.id, ())
        return events + figure.keep([name for name in figure.lasting if name not in over])

"""Time passing: knock-outs end, VOL returns by the hour and wounds close by the night."""

from dataclasses import dataclass, replace

from coema_desktop.rules.action import Event, Result, event
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import Characteristic
from coema_desktop.rules.coema.campaign.history import noted
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.unarmed import free
from coema_desktop.rules.coema.wounds import come_round, heal, healable, restore, wake
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.passing_time import DAY, HOUR, NIGHT, PassingTime

SLOW_TO_RETURN: tuple[Characteristic, ...] = ("INT", "COS")


def is_asleep(figure: Figure) -> bool:
    """Out for a reason that neither the clock nor returning VOL will end."""
    return figure.status == "unconscious" and not figure.wakes_in and figure.undrained("VOL") > 0


def minutes_rested(sheet: Character) -> int:
    """Of the hour that is under way. The history keeps them, so a fight breaks the hour."""
    for deed in reversed(sheet.history):
        if deed.code in ("rest", "nights", "fight"):
            carry = deed.details.get("carry", 0)
            return carry % HOUR if isinstance(carry, int) else 0
    return 0


@dataclass(frozen=True, kw_only=True)
class PassTime(PassingTime):
    woken: tuple[str, ...] = ()
    date: str = ""

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        living = (figure for figure in fight.combatants.values() if figure.status != "dead")
        return Result(events=[each for figure in living for each in self._rest(figure, dice)])

    def _rest(self, figure: Figure, dice: Dice) -> list[Event]:
        before = figure.clone()
        events = free(figure) + (wake(figure) if figure.id in self.woken and is_asleep(figure) else [])
        carry = _pass(figure, dice, minutes_rested(figure.sheet), self.minutes, events)
        for night in range(self.nights):
            carry = _pass(figure, dice, carry, DAY if night else NIGHT, events)
            if figure.id not in self.watch:
                events += _sleep(figure, dice)
        if self.nights and figure.id in self.watch:
            events.append(event("keeps_watch", figure.id))
        if figure.wakes_in:
            events.append(event("knocked_out", figure.id, minutes=-(-figure.wakes_in // 60)))
        elif is_asleep(figure):
            events.append(event("sleeps_on", figure.id))
        if carry:
            events.append(event("hour_begun", figure.id, minutes=HOUR - carry))
        self._chronicle(before, figure, carry)
        return events

    def _chronicle(self, before: Figure, figure: Figure, carry: int) -> None:
        sheet, will = figure.sheet, figure.undrained("VOL") - before.undrained("VOL")
        healed = sum(before.wounds.values()) - sum(figure.wounds.values())
        if self.nights and (before.wounds or before.drain):
            totals = {"nights": self.nights, "healed": healed, "will": will}
        elif "VOL" in before.drain:
            totals = {"minutes": self.minutes, "will": will}
        else:
            return
        code = "nights" if self.nights else "rest"
        if sheet.history and (last := sheet.history[-1]).code == code:  # one line for a long rest
            sheet = replace(sheet, history=sheet.history[:-1])
            totals = {
                k: n + (m if isinstance(m := last.details.get(k), int) else 0) for k, n in totals.items()
            }
        figure.sheet = noted(sheet, code, self.date, **totals, carry=carry)


def _pass(figure: Figure, dice: Dice, carry: int, minutes: int, events: list[Event]) -> int:
    """Adds to `events`, and gives the minutes rested of the next hour. With full VOL, none are saved up."""
    while "VOL" in figure.drain and carry + minutes >= HOUR:
        events += come_round(figure, 60 * (HOUR - carry))
        carry, minutes = 0, minutes - (HOUR - carry)
        if "VOL" in figure.drain:
            face = dice.roll(3, figure.id, "characteristic:VOL")
            events += _with_die(restore(figure, "VOL", face), 3, face)
    events += come_round(figure, 60 * minutes)
    return carry + minutes if "VOL" in figure.drain else 0


def _sleep(figure: Figure, dice: Dice) -> list[Event]:
    events = []
    for part in PARTS:
        if healable(figure, part):
            face = dice.roll(4, figure.id, f"part:{part}")
            healed = _with_die(heal(figure, part, face // 2), 4, face)
            events += healed or [event("not_healed", figure.id, part=part, face=face)]
    for name in SLOW_TO_RETURN:
        if name in figure.drain:
            face = dice.roll(4, figure.id, f"characteristic:{name}")
            restored = _with_die(restore(figure, name, face // 2), 4, face)
            events += restored or [event("not_restored", figure.id, id=name, face=face)]
    return events


def _with_die(events: list[Event], sides: int, face: int) -> list[Event]:
    """The gain, told with the die that gave it."""
    if not events:
        return []
    gain, *others = events
    return [Event(f"{gain.code}_by_d{sides}", gain.who, gain.details | {"face": face}), *others]

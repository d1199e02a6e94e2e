"""All that is not an attack, and the list of everything that can be done."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.breakage.check import BreakageCheck
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fields import LARGEST, Amount
from coema_desktop.rules.freeform import overrides
from coema_desktop.rules.freeform.aftermath import EndFight
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.rolemaster.attacks import Attack, open_ended, summed
from coema_desktop.rules.rolemaster.declarations import (
    COSTS,
    DISENGAGE_METRES,
    PACING,
    WHOLE,
    Activity,
    Kind,
    Phase,
    check_activity,
    share_of_pace,
)
from coema_desktop.rules.rolemaster.rounds import Battle, Round, attack_locked, room_for
from coema_desktop.rules.rolemaster.tables import Critical
from coema_desktop.rules.rolemaster.warrior import State, Sway
from coema_desktop.rules.turns import actor

_HEALED: dict[str, Any] = {"bleeding": 0, "penalty": 0, "dying": 0, "injuries": ()}  # on the sheet


@dataclass(frozen=True, kw_only=True)
class Act(Action):
    do: ClassVar[str] = "act"
    by: str
    kind: Kind = "manoeuvre"
    phase: Phase = "normal"
    activity: Activity | None = None  # by default, its cost or the share that `metres` are of the pace
    metres: Amount = 0
    roll: bool = False  # a manoeuvre's open-ended d100, for the master to judge
    modifier: int = 0

    def cost(self, fight: Battle) -> int:
        walked = share_of_pace(self.metres, fight[self.by].sheet.pace) if self.kind == "move" else 0
        return max(walked, COSTS.get(self.kind, 0) if self.activity is None else self.activity)

    def prepare(self, fight: Battle) -> Breakdown | None:
        """Only a manoeuvre has a bonus."""
        warrior = actor(fight, self.by)
        check_activity(self.kind, self.phase, self.cost(fight))
        if warrior.parried and self._displaces_guard(fight):
            raise attack_locked(warrior)
        if self.kind == "disengage" and self.metres > DISENGAGE_METRES:
            raise Forbidden("Disengaging covers at most {metres} m", metres=DISENGAGE_METRES)
        if self.kind == "move" or self.kind in COSTS:
            return None
        phase = Term(f"phase:{self.phase}", PACING[self.phase].modifier)
        return add_up(phase, *warrior.manoeuvre_terms(), Term("modifier", self.modifier))

    def play(self, fight: Battle, dice: Dice) -> Result:
        bonus, warrior, activity = self.prepare(fight), fight[self.by], self.cost(fight)
        if self._displaces_guard(fight):
            warrior.parry = None
        if self.kind == "move":
            metres = self.metres or warrior.sheet.pace * activity / WHOLE
            told = event("moves", self.by, phase=self.phase, activity=activity, metres=metres)
        else:
            told = event("acts", self.by, phase=self.phase, activity=activity, deed=self.kind)
        result = Result(events=[told, *fight.spend(warrior, self.phase, activity)])
        if bonus:
            faces = open_ended(dice, self.by, "manoeuvre", -LARGEST) if self.roll else []
            result.rolls.append(summed(self.by, "manoeuvre", faces, bonus))
        return result

    def _displaces_guard(self, fight: Battle) -> bool:
        warrior = fight[self.by]
        if warrior.parrying_attack is None:
            return False
        return self.phase == warrior.parrying_attack.phase or self.cost(fight) > room_for(warrior, self.phase)


@dataclass(frozen=True, kw_only=True)
class Inflict(Action):
    """The master deals a critical's effects directly. The bonus, too, is for `on`."""

    do: ClassVar[str] = "effects"
    on: str
    critical: Critical

    def play(self, fight: Battle, dice: Dice) -> Result:
        warrior, critical = fight[self.on], self.critical
        events = [event("public_note", self.on, text=critical.text)] if critical.text else []
        events += warrior.lose(critical.hits) if critical.hits else []
        events += warrior.suffer(critical) + warrior.take("bonus", critical.bonus, critical.bonus_rounds)
        return Result(damage=critical.hits, events=events)


@dataclass(frozen=True, kw_only=True)
class Treat(Action):
    """Ends an effect before its time."""

    do: ClassVar[str] = "treat"
    on: str
    effect: State | Sway | Literal["bleeding", "dying", "injuries"]

    def play(self, fight: Battle, dice: Dice) -> Result:
        warrior = fight[self.on]
        warrior.states = {state: left for state, left in warrior.states.items() if state != self.effect}
        ended = (self.effect, "parry_penalty" if self.effect == "must_parry" else "")
        warrior.timed = tuple(each for each in warrior.timed if each.kind not in ended)
        if self.effect in _HEALED:
            warrior.sheet = replace(warrior.sheet, **{self.effect: _HEALED[self.effect]})
        return Result(events=[event("effect_ends", self.on, effect=self.effect)])


ACTIONS = (Round, Act, Attack, Inflict, Treat, BreakageCheck, EndFight, *overrides.ACTIONS)

"""A figure in a Rolemaster fight, with the effects of the criticals that it has taken."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, get_args

from coema_desktop.rules.action import Event, event
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.fields import Count, Positive
from coema_desktop.rules.fight import Scope
from coema_desktop.rules.freeform.character import FreeformCombatant, same
from coema_desktop.rules.rolemaster.character import RolemasterSheet, Weapon
from coema_desktop.rules.rolemaster.declarations import PHASES, Declared, Parry, Phase
from coema_desktop.rules.rolemaster.tables import Critical

State = Literal["stunned", "no_parry", "must_parry"]
STATES: tuple[State, ...] = get_args(State)
Sway = Literal["penalty", "parry_penalty", "bonus"]
MANOEUVRE_PENALTIES: dict[State, int] = {"no_parry": -75, "stunned": -50}  # the worse one counts


class Timed(NamedTuple):
    kind: Sway
    amount: int
    left: Positive  # rounds, the present one included


@dataclass(kw_only=True)
class Warrior(FreeformCombatant[RolemasterSheet]):
    states: dict[State, Positive] = field(default_factory=dict)  # rounds left, the present one included
    timed: tuple[Timed, ...] = ()
    parry: Parry | None = None
    parried: bool = False  # its parry has met a blow in this round
    declared: tuple[Declared, ...] = ()
    done: dict[Phase, Count] = field(default_factory=dict)  # how much of this round each phase has taken

    def summary(self) -> dict[str, Any]:
        effects = {kind: self.sway(kind) for kind in get_args(Sway)} | {"bleeding": self.sheet.bleeding}
        after_this_round = {state: left - 1 for state, left in self.states.items()}
        return super().summary() | {"effects": after_this_round | {k: n for k, n in effects.items() if n}}

    def pace(self, options: Any) -> float:
        return self.sheet.pace

    @property
    def signs(self) -> list[str]:
        signs = ["effect:stunned"] if "stunned" in self.states else []
        if self.sheet.bleeding:
            signs.append("effect:bleeding")
        return signs

    @property
    def pending(self) -> list[Declared]:
        waiting = (each for each in self.declared if each.phase not in self.done)
        return sorted(waiting, key=lambda each: PHASES.index(each.phase))

    @property
    def parrying_attack(self) -> Declared | None:
        """The attack still to be made that its parry is part of."""
        return next((each for each in self.pending if each.kind == "attack"), None) if self.parry else None

    def lose(self, points: int, lethal: bool = False, code: str = "loses") -> list[Event]:
        beyond = max(0, points - self.hp) if self.hp else self.sheet.beyond + points
        if beyond != self.sheet.beyond:
            self.sheet = replace(self.sheet, beyond=min(beyond, self.sheet.hp))
        return super().lose(points, lethal, code)

    def recover(self, points: int) -> list[Event]:
        if points:
            self.sheet = replace(self.sheet, beyond=0, dying=0)
        return super().recover(points)

    def sway(self, kind: Sway) -> int:
        lasting = self.sheet.penalty if kind == "penalty" else 0
        return lasting + sum(each.amount for each in self.timed if each.kind == kind)

    def own_terms(self, scope: Scope) -> list[Term]:
        sways = [Term("effect:penalty", -self.sway("penalty")), Term("effect:bonus", self.sway("bonus"))]
        return sways + self.condition_terms(scope)

    def manoeuvre_terms(self) -> list[Term]:
        hampered = [
            Term(f"effect:{s}", amount) for s, amount in MANOEUVRE_PENALTIES.items() if s in self.states
        ]
        return hampered[:1] + self.own_terms("all")

    @property
    def weapons(self) -> list[Weapon]:
        return [weapon for weapon in self.sheet.attacks if not self.sheet.is_broken(weapon.name)]

    @property
    def parrying_weapons(self) -> list[Weapon]:
        return [w for w in self.weapons if w.category != "missile"] or self.weapons

    def parry_span(self, weapon: Weapon | None) -> tuple[int, int]:
        """The least that it must, and the most that it may, put into a parry."""
        if weapon is None or "no_parry" in self.states or self.sheet.is_broken(weapon.name):
            return 0, 0
        half = weapon.ob // 2
        most = max(0, min(weapon.ob - self.sway("penalty"), half if "stunned" in self.states else weapon.ob))
        least = max(0, min(half, most)) if "must_parry" in self.states else 0
        return least, most

    def parry_against(self, foe: str) -> Breakdown:
        """What is left of its declared parry, after all that has befallen it since."""
        parry = self.parry
        if not (parry and parry.on == foe and self.able):
            return Breakdown(0)
        weapon = next((w for w in self.sheet.attacks if same(w.name, parry.weapon)), None)
        points = min(parry.points, self.parry_span(weapon)[1])
        lessened = min(points, self.sway("parry_penalty"))
        return add_up(Term("parry", points), Term("effect:parry_penalty", -lessened))

    def suffer(self, critical: Critical) -> list[Event]:
        """All of it but its hits, and the attacker's bonus."""
        events = []
        rounds = {state: getattr(critical, state) for state in STATES}
        rounds["must_parry"] = rounds["must_parry"] or int(critical.parry_penalty > 0)
        for state, count in rounds.items():
            if count:
                self.states[state] = self.states.get(state, 1) + count
                events.append(event("gains_state", self.id, effect=state, rounds=count))
        events += self.take("parry_penalty", critical.parry_penalty, rounds["must_parry"])
        if critical.penalty_rounds:
            events += self.take("penalty", critical.penalty, critical.penalty_rounds)
        elif critical.penalty:
            self.sheet = replace(self.sheet, penalty=self.sheet.penalty + critical.penalty)
            events.append(event("maimed", self.id, amount=critical.penalty))
        if critical.bleeding:
            self.sheet = replace(self.sheet, bleeding=self.sheet.bleeding + critical.bleeding)
            events.append(event("bleeding", self.id, points=self.sheet.bleeding))
        if critical.text:
            self.sheet = replace(self.sheet, injuries=(*self.sheet.injuries, critical.text))
        return events + self._succumb(critical)

    def _succumb(self, critical: Critical) -> list[Event]:
        if critical.dead or self.dead:
            return self._die()
        if not (critical.down or critical.dies_in):
            return []
        events = [event("falls", self.id)] if self.hp else []
        self.sheet = replace(self.sheet, lost=self.sheet.hp)
        if critical.dies_in:
            dying = min(self.sheet.dying or critical.dies_in, critical.dies_in)
            self.sheet = replace(self.sheet, dying=dying)
            events.append(event("dying", self.id, rounds=dying))
        return events

    def _die(self) -> list[Event]:
        events = [] if self.dead else [event("dies", self.id)]
        self.sheet = replace(self.sheet, lost=self.sheet.hp, dead=True, dying=0)
        return events

    def take(self, kind: Sway, amount: int, rounds: int) -> list[Event]:
        """A penalty or a bonus that lasts some rounds after this one."""
        if not amount:
            return []
        self.timed += (Timed(kind, amount, (rounds or 1) + 1),)
        signed = f"+{amount}" if kind == "bonus" and amount > 0 else f"−{abs(amount)}"
        return [event("gains_sway", self.id, effect=kind, amount=signed, rounds=rounds or 1)]

    def open_round(self) -> list[Event]:
        over: list[str] = [state for state, left in self.states.items() if left == 1]
        over += dict.fromkeys(each.kind for each in self.timed if each.left == 1)
        self.states = {state: left - 1 for state, left in self.states.items() if left > 1}
        self.timed = tuple(each._replace(left=each.left - 1) for each in self.timed if each.left > 1)
        self.parry, self.parried, self.declared, self.done = None, False, (), {}
        return [event("effect_ends", self.id, effect=effect) for effect in over] + self.bleed()

    @property
    def is_bleeding(self) -> bool:
        return bool(self.sheet.bleeding or self.sheet.dying) and not self.dead

    def stanch(self) -> list[Event]:
        events = [event("stanched", self.id)] if self.is_bleeding else []
        self.sheet = replace(self.sheet, bleeding=0, dying=0)
        return events

    def mend(self, points: int) -> list[Event]:
        events = []
        if points and self.sheet.penalty:
            self.sheet = replace(self.sheet, penalty=max(0, self.sheet.penalty - points))
            events.append(event("penalty_eases", self.id, left=self.sheet.penalty))
        if self.sheet.injuries and not (self.sheet.lost or self.sheet.penalty):
            self.sheet = replace(self.sheet, injuries=())
            events.append(event("injuries_heal", self.id))
        return events

    def bleed(self) -> list[Event]:
        """A round of its bleeding, and of its dying. The fallen die on having lost twice their hits."""
        if self.dead:
            return []
        events, standing = [], self.hp > 0
        if self.sheet.bleeding:
            events = self.lose(self.sheet.bleeding, code="bleeds")
            if not standing:
                lost = self.sheet.hp + self.sheet.beyond
                events = [event("bleeds_on", self.id, lost=lost, fatal=2 * self.sheet.hp)]
            if not self.hp and self.sheet.beyond >= self.sheet.hp:
                return events + self._die()
        if self.sheet.dying == 1:
            return events + self._die()
        if self.sheet.dying:
            self.sheet = replace(self.sheet, dying=self.sheet.dying - 1)
            events.append(event("dying", self.id, rounds=self.sheet.dying))
        return events

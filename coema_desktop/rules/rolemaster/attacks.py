"""An attack: the open-ended roll, its cell, and its critical."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fields import LEFT_OPEN, Amount, Positive
from coema_desktop.rules.freeform.character import same, usable
from coema_desktop.rules.reach import ranged_distance, within_reach
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.rolemaster.character import Weapon
from coema_desktop.rules.rolemaster.declarations import PACING, WHOLE, Activity, Phase, check_activity
from coema_desktop.rules.rolemaster.rounds import Battle, attack_locked
from coema_desktop.rules.rolemaster.tables import HIGHEST_ROW, Cell, Critical, Tables, WeaponTable
from coema_desktop.rules.turns import actor, opponent

SIDES = 100
OPEN_ENDED = 96
UNREAD = "unread"  # the outcome of an attack whose cell is still to be typed

Position = Literal["front", "flank", "rear"]
POSITIONS: dict[Position, int] = {"front": 0, "flank": 15, "rear": 35}


def open_ended(dice: Dice, roller: str, purpose: str, enough: int, fumble: int = 0) -> list[int]:
    """Once the faces come to `enough`, more of them change nothing."""
    faces = [dice.roll(SIDES, roller, purpose)]
    while faces[0] > fumble and faces[-1] >= OPEN_ENDED and dice.rolls_on(sum(faces) >= enough):
        faces.append(dice.roll(SIDES, roller, purpose))
    return faces


def summed(roller: str, purpose: str, faces: list[int], bonus: Breakdown) -> Roll:
    return Roll(
        roller, purpose, tuple((SIDES, face) for face in faces), bonus.terms, sum(faces) + bonus.total
    )


class Assault(NamedTuple):
    """All that is known of an attack before its dice."""

    by: str
    weapon: Weapon
    bonus: Breakdown
    column: int
    table: WeaponTable | None
    typed: Cell | None
    tables: Tables
    parried: bool = False  # the target's parry meets it

    def roll(self, dice: Dice) -> tuple[list[int], int | None]:
        """The faces, and the row unless they are a fumble."""
        faces = open_ended(dice, self.by, "attack", HIGHEST_ROW - self.bonus.total, self.weapon.fumble)
        if faces[0] <= self.weapon.fumble:
            return faces, None
        return faces, min(HIGHEST_ROW, sum(faces) + self.bonus.total)

    def cell(self, row: int, face: int = 0) -> Cell | None:
        """With the type of its critical filled in, if that is known."""
        cell = self.typed or (self.table.cell(row, self.column, face) if self.table else None)
        if cell and cell.severity and not cell.type:
            return cell._replace(
                type=self.table.usual_type(self.weapon) if self.table else self.weapon.critical
            )
        return cell


@dataclass(frozen=True, kw_only=True)
class Attack(Action):
    do: ClassVar[str] = "attack"
    by: str
    on: str
    weapon: str = ""  # by default, the first
    phase: Phase = "normal"
    activity: Activity = WHOLE
    position: Position = "front"
    distance: Amount = LEFT_OPEN  # by default, the field's
    modifier: int = 0
    cell: str = ""
    critical: Critical | None = None
    critical_type: str = ""  # for a cell that names none, where neither table nor weapon does
    alternative: Positive | None = None  # which of the critical's, from 1
    look_up: bool = False  # what no table has is rolled for all the same, to be typed afterwards
    tables: Tables | None = None  # which the fight keeps from here on

    def farthest(self, fight: Battle) -> float | None:
        attacker = fight[self.by]
        ranges = (
            usable(self.weapon, attacker.sheet.attacks, attacker).ranges if attacker.sheet.attacks else ()
        )
        return max(ranges).metres if ranges else None

    def prepare(self, fight: Battle) -> Assault:
        attacker, target = actor(fight, self.by), opponent(fight, self.on, self.by)
        if "stunned" in attacker.states:
            raise Forbidden("{who} is stunned, and cannot attack", who=self.by)
        if not attacker.sheet.attacks:
            raise Forbidden("The sheet of {who} has no weapon", who=self.by)
        check_activity("attack", self.phase, self.activity)
        weapon = usable(self.weapon, attacker.sheet.attacks, attacker)
        if attacker.parried and self._departs_from_guard(fight, weapon):
            raise attack_locked(attacker)
        metres = ranged_distance(attacker, target, self.distance, bool(weapon.ranges))
        parry = 0 if weapon.flies(metres) else target.parry_against(self.by).total
        tables = fight.options.tables | self.tables if self.tables else fight.options.tables
        bonus = add_up(
            Term("ob", weapon.ob),
            Term("own_parry", -attacker.parry.points if attacker.parry else 0),
            Term(f"phase:{self.phase}", PACING[self.phase].modifier),
            Term("activity", self.activity - WHOLE),
            Term(f"position:{self.position}", POSITIONS[self.position]),
            Term("range", weapon.at(metres)),
            *attacker.own_terms("attack"),
            Term("modifier", self.modifier),
            Term("db", -target.sheet.db - target.defence_modifier),
            Term("parry", -parry),
        )
        typed = Cell.read(self.cell) if self.cell else None
        return Assault(
            self.by,
            weapon,
            bonus,
            target.sheet.armour_type,
            tables.of_weapon(weapon),
            typed,
            tables,
            parry > 0,
        )

    def _departs_from_guard(self, fight: Battle, weapon: Weapon) -> bool:
        """Another foe may be attacked once the declared one is gone."""
        attacker = fight[self.by]
        if (guard := attacker.parrying_attack) is None:
            return False
        foe = fight.combatants.get(guard.on)
        if foe and foe.id != self.on and foe.able and within_reach(attacker, foe):
            return True
        rearmed = not same(guard.weapon or weapon.name, weapon.name) and not attacker.sheet.is_broken(
            guard.weapon
        )
        return rearmed or (guard.phase, guard.activity) != (self.phase, self.activity)

    def play(self, fight: Battle, dice: Dice) -> Result:
        assault = self.prepare(fight)
        if self.tables:
            fight.options = replace(fight.options, tables=assault.tables)
        faces, row = assault.roll(dice)
        fight[self.by].target = self.on
        roll = summed(self.by, "attack", faces, assault.bonus if row is not None else Breakdown(0))
        result = Result(
            "fumble", subject=f"named:{assault.weapon.name}", rolls=[roll._replace(fumbled=row is None)]
        )
        if row is not None:
            result.figures["row"] = row
            fight[self.on].parried |= assault.parried
            self._read(fight, dice, assault, row, result)
        if assault.weapon.may_break(faces[0]):
            result.events.append(event("may_break", self.by, name=assault.weapon.name, face=faces[0]))
        result.events += fight.spend(fight[self.by], self.phase, self.activity)
        return result

    def critical_of(self, assault: Assault, cell: Cell, dice: Dice) -> tuple[int, Critical | None]:
        """The face of its d100, if one is rolled; and its effects, if they are known."""
        type = cell.type or self.critical_type
        table = assault.tables.of_critical(type, assault.weapon) if self.critical is None else None
        face = dice.roll(SIDES, self.by, "critical") if table or self.look_up else 0
        critical = table.result(face, cell.column) if table else self.critical
        return face, self.choose(critical, dice) if critical and critical.alternatives else critical

    def choose(self, critical: Critical, dice: Dice) -> Critical:
        """Its alternatives stay open while the master is still to be asked."""
        count = len(critical.alternatives)
        if self.alternative and self.alternative <= count:
            return critical.taking(critical.alternatives[self.alternative - 1])
        if self.look_up:
            return critical
        raise Forbidden("This critical has {count} alternatives: “alternative” must say which", count=count)

    def _read(self, fight: Battle, dice: Dice, assault: Assault, row: int, result: Result) -> None:
        cell, place = assault.cell(row, result.rolls[0].faces[0][1]), {"row": row, "column": assault.column}
        if cell is None:
            if not self.look_up:
                raise Forbidden(
                    "With no table, “cell” must say what row {row}, column {column} reads", **place
                )
            result.outcome = UNREAD
            result.events.append(event("look_up_cell", self.by, **place))
            return
        table = {"table": assault.table.name} if assault.table and not assault.typed else {}
        result.events.append(
            event("table_cell" if table else "cell", self.by, cell=str(cell), **place, **table)
        )
        result.outcome = "failure" if cell.hits is None else "success"
        if cell.hits is None:
            return
        critical = self._critical(assault, cell, dice, result.events) if cell.severity else self.critical
        critical = critical or Critical()
        result.damage = cell.hits + critical.hits
        if critical.text:
            result.events.append(event("public_note", self.on, text=critical.text))
        result.events += fight[self.on].lose(result.damage) + fight[self.on].suffer(critical)
        result.events += fight[self.by].take("bonus", critical.bonus, critical.bonus_rounds)

    def _critical(self, assault: Assault, cell: Cell, dice: Dice, events: list[Event]) -> Critical | None:
        """Adds to `events` what it was, or what the master has still to say."""
        type = cell.type or self.critical_type
        if not type and self.critical is None:
            if self.look_up:
                events.append(event("look_up_type", self.on, severity=cell.column))
                return None
            if assault.tables.criticals:
                raise Forbidden("“{cell}” names no type of critical: “critical_type” must", cell=str(cell))
        face, critical = self.critical_of(assault, cell, dice)
        code = "look_up_critical" if face and not critical else "critical"
        events.append(event(code, self.on, critical=type, severity=cell.column, face=face))
        if cell.severity != cell.column:
            events.append(event("beyond_e", self.on, severity=cell.severity))
        if critical and critical.alternatives:
            events.append(
                event("look_up_alternative", self.on, critical=type, severity=cell.column, face=face)
            )
        return critical


class Unattended(Attack):
    """For odds and forecasts, where nobody can be asked: a critical's alternatives are equally likely."""

    @classmethod
    def of(cls, attack: Attack) -> "Unattended":
        return replace(cls(**vars(attack)), look_up=False)

    def choose(self, critical: Critical, dice: Dice) -> Critical:
        if self.alternative:
            return super().choose(critical, dice)
        chosen = dice.roll(len(critical.alternatives), self.by, "alternative")
        return critical.taking(critical.alternatives[chosen - 1])

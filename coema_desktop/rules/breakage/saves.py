"""One victim's saves: a thing, a container's contents, armour. Each is told as an event."""

from typing import Any

from coema_desktop.rules.action import Result, event
from coema_desktop.rules.breakage.inventory import borne_by, destroyed, inventory_of, noting
from coema_desktop.rules.breakage.things import Thing
from coema_desktop.rules.breakage.triggers import Risk, summed
from coema_desktop.rules.breakage_tables import Location, Tables
from coema_desktop.rules.breakdown import Breakdown, Term
from coema_desktop.rules.dice import Dice, roll_total
from coema_desktop.rules.fight import AnyFight, Combatant

DULL, SHELTERED = -2, 2


class Saves:
    def __init__(
        self, fight: AnyFight, victim: Combatant[Any], risk: Risk, soaked: bool, dice: Dice, result: Result
    ) -> None:
        self._fight, self._victim, self._soaked, self._result = fight, victim, soaked, result
        self.risk, self._dice = risk, dice
        self.tables: Tables = fight.options.breakage_tables
        self._inventory = inventory_of(victim.sheet)
        self.things = borne_by(victim, self.tables)
        self.tried: set[str] = set()
        self._points = {thing.id: thing.points_left for thing in self.things if thing.points}

    def roll(self, sides: int, purpose: str) -> int:
        return self._dice.roll(sides, self._victim.id, purpose) if sides > 1 else 1

    def tell(self, code: str, /, **details: float | str) -> None:
        self._result.events.append(event(code, self._victim.id, **details))

    def loose(self, location: Location | None = None) -> list[Thing]:
        """What a pick can fall on: neither armour, nor the contents of a container."""
        return [t for t in self.things if not t.points and not t.inside and location in (None, t.location)]

    def armour(self, location: Location | None = None) -> list[Thing]:
        """Whatever still has points."""
        worn = ((t, self._inventory.covers(t)) for t in self.things if self._points.get(t.id))
        return [thing for thing, covers in worn if location is None or not covers or location in covers]

    def try_thing(self, thing: Thing, shelter: int = 0) -> None:
        """Nothing saves twice in one event."""
        if thing.id in self.tried:
            return
        self.tried.add(thing.id)
        held = self._save(thing, shelter)
        if not held:
            self._destroy(thing)
        if contents := [each for each in self.things if each.inside == thing.id]:
            self._try_contents(thing, contents, held)

    def try_armour(self, piece: Thing) -> None:
        """In any event but a fall."""
        if piece.id in self.tried:
            return
        self.tried.add(piece.id)
        if not self.risk.damage:
            self.tell("armour_unharmed", thing=piece.id)
        elif not self._own_save(piece) and not self._save(piece):
            self._wear(piece, self.risk.damage)

    def dent(self, piece: Thing) -> None:
        """A fall's pick: (1 + n)d3 points. No die is rolled once they are all gone."""
        if not self._points[piece.id] or self._own_save(piece):
            return
        faces: list[int] = []
        while len(faces) <= self.risk.steps and sum(faces) < self._points[piece.id]:
            faces.append(self.roll(3, "armour_loss"))
        self._wear(piece, sum(faces), faces=" + ".join(map(str, faces)), dice=1 + self.risk.steps)

    def _try_contents(self, holder: Thing, contents: list[Thing], held: bool) -> None:
        harm, shelter = self.risk.harm, 0
        if harm in ("heat", "cold"):
            shelter = SHELTERED if held else 0
        elif held and harm in ("fall", "blow"):
            contents = [thing for thing in contents if self.tables.material(thing.material).fragile]
        elif held and not (harm == "water" and self._lets_water_in(holder)):
            contents = []
        self.tell("contents_at_risk" if contents else "contents_safe", thing=holder.id)
        for thing in contents:
            self.try_thing(thing, shelter)

    def _lets_water_in(self, holder: Thing) -> bool:
        kind = self.tables.container(holder.container)
        if not self._soaked:
            return not kind.watertight
        if kind.watertight or not kind.seepage:
            return False
        face = self.roll(100, "seepage")
        self.tell("seepage", thing=holder.id, face=face, chance=kind.seepage)
        return face <= kind.seepage

    def _save(self, thing: Thing, shelter: int = 0) -> bool:
        material = self.tables.substance(thing.kind, thing.material)
        goal = self.tables.material(material).goal(self.risk.harm)
        bonus = summed(
            *self.risk.modifier.terms,
            Term("magic_value", thing.magic_bonus),
            Term("lost_edge", DULL if thing.dull else 0),
            Term("container", shelter),
        )
        if not goal or 1 + bonus.total >= goal:
            self.tell("item_safe", thing=thing.id, substance=material)
            return True
        return self._roll_save("item_save", thing, bonus, goal, substance=material)

    def _own_save(self, piece: Thing) -> bool:
        if not piece.xp and not (piece.kind == "armour" and self.tables.armour(piece.material).own_save):
            return False
        bonus = summed(Term("magic_value", piece.magic_bonus))
        return self._roll_save("own_save", piece, bonus, self.tables.own_save)

    def _roll_save(self, kind: str, thing: Thing, bonus: Breakdown, goal: int, **details: str) -> bool:
        # The thing is in the die's purpose, so luck spent on one save leaves the others their faces.
        roll = roll_total(self._dice, self._victim.id, f"{kind}:{thing.id}", bonus, goal, sides=20)
        made = roll.total >= goal
        code = f"{kind}_{'made' if made else 'failed'}"
        self.tell(code, thing=thing.id, roll=len(self._result.rolls), **details)
        self._result.rolls.append(roll)
        return made

    def _wear(self, piece: Thing, points: int, **dice: int | str) -> None:
        left = self._points[piece.id] = max(0, self._points[piece.id] - points)
        code = "armour_dented" if dice else "armour_worn"
        self.tell(code, thing=piece.id, points=points, left=left, of=piece.points, **dice)
        if left:
            self._victim.take_sheet(noting(self._victim.present_sheet(), piece.id, lost=piece.points - left))
        else:
            self._destroy(piece)

    def _destroy(self, thing: Thing) -> None:
        self._victim.take_sheet(destroyed(self._victim.present_sheet(), thing))
        self._inventory.after_breaking(self._fight, self._victim, thing)
        self.tell("item_broken", thing=thing.id)

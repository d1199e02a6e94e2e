"""What the master decides, in any rule set."""

from dataclasses import dataclass, fields
from typing import ClassVar

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.field import Point
from coema_desktop.rules.fields import Count, Prose
from coema_desktop.rules.fight import FOES, MOST_COMBATANTS, AnyFight, Condition, Options, Scope, Stance
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.sheet import Sheet
from coema_desktop.rules.spoils import Find
from coema_desktop.rules.turns import place_now


@dataclass(frozen=True)
class Entrant:
    id: str
    sheet: Sheet
    side: str = FOES
    hidden: bool = False
    real_dice: bool = False
    at: Point | None = None
    cover: int = 0


@dataclass(frozen=True, kw_only=True)
class Join(Action):
    do: ClassVar[str] = "join"
    setup: ClassVar[bool] = True
    entrants: tuple[Entrant, ...]

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        if len(fight.combatants) + len(self.entrants) > MOST_COMBATANTS:
            raise Forbidden("A fight holds at most {most} combatants", most=MOST_COMBATANTS)
        result = Result()
        for entrant in self.entrants:
            if entrant.id in fight.combatants:
                raise Forbidden("Two combatants have the id “{id}”", id=entrant.id)
            combatant = fight.system.combatant.of(entrant.sheet, entrant.id, entrant.side)
            combatant.hidden, combatant.real_dice = entrant.hidden, entrant.real_dice
            combatant.at, combatant.cover = entrant.at, entrant.cover
            fight.combatants[entrant.id] = combatant
            result.events.append(event("joins", entrant.id))
            if fight.round and combatant.takes_turns:
                result.rolls += fight.system.admit(fight, combatant, dice)
        return result


@dataclass(frozen=True, kw_only=True)
class Leave(Action):
    do: ClassVar[str] = "leave"
    setup: ClassVar[bool] = True
    on: str

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        fight.departed[self.on] = fight[self.on].name
        if alias := fight[self.on].alias:
            fight.departed_aliases[self.on] = alias
        del fight.combatants[self.on]
        # `acted` keeps the id: a condition with no `place` is timed by its length.
        fight.order = tuple(id for id in fight.order if id != self.on)
        return Result(events=[event("leaves", self.on)])


@dataclass(frozen=True, kw_only=True)
class Edit(Action):
    """Replaces a combatant's sheet, wounds included."""

    do: ClassVar[str] = "edit"
    setup: ClassVar[bool] = True
    on: str
    sheet: Sheet

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        combatant = fight[self.on]
        before = combatant.present_sheet()
        combatant.take_sheet(self.sheet)
        changed = [f.name for f in fields(before) if getattr(before, f.name) != getattr(self.sheet, f.name)]
        return Result(events=[event("edited", self.on, fields=",".join(changed))])


@dataclass(frozen=True, kw_only=True)
class Arrange(Action):
    """Sets whichever of its keys are given, for each combatant in `on`."""

    do: ClassVar[str] = "arrange"
    setup: ClassVar[bool] = True
    on: tuple[str, ...]
    side: str | None = None
    hidden: bool | None = None
    real_dice: bool | None = None
    stance: Stance | None = None
    alias: str | None = None  # an empty one reveals the name

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        result = Result()
        for id in self.on:
            combatant = fight[id]
            if self.side is not None:
                combatant.side = self.side
                result.events.append(event("changes_side", id, side=self.side))
            if self.hidden is not None:
                combatant.hidden = self.hidden
                result.events.append(event("hides" if self.hidden else "appears", id))
            if self.alias is not None and self.alias != combatant.alias:
                code = "aliased" if self.alias else "revealed"
                result.events.append(event(code, id, alias=self.alias or combatant.alias))
                combatant.alias = self.alias
            if self.real_dice is not None:
                combatant.real_dice = self.real_dice
            if self.stance is not None:
                combatant.stance = self.stance
                result.events.append(event(self.stance, id))
                if fight.round and combatant.takes_turns and id not in fight.order:
                    result.rolls += fight.system.admit(fight, combatant, dice)
        return result


@dataclass(frozen=True, kw_only=True)
class Afflict(Action):
    """Gives a condition: for `rounds` from this very point, to the round's end if 0, or until lifted."""

    do: ClassVar[str] = "condition"
    setup: ClassVar[bool] = True
    on: str
    name: str
    modifier: int = 0
    scope: Scope = "all"
    rounds: Count | None = None

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        until, place, now = None, None, max(1, fight.round)
        if self.rounds:
            place = place_now(fight)
            turns = sum(fight[id].takes_turns for id in place.order[: place.index])
            until, place = (now + self.rounds, turns), place if place.order else None
        elif self.rounds == 0:
            until = (now + 1, 0)
        combatant = fight[self.on]
        others = (c for c in combatant.conditions if c.name != self.name)
        combatant.conditions = (*others, Condition(self.name, self.modifier, self.scope, until, place))
        return Result(events=[event("condition", self.on, name=self.name)])


@dataclass(frozen=True, kw_only=True)
class Lift(Action):
    do: ClassVar[str] = "lift"
    setup: ClassVar[bool] = True
    on: str
    name: str

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        combatant = fight[self.on]
        if all(c.name != self.name for c in combatant.conditions):
            raise Forbidden("{who} has no condition called “{name}”", who=self.on, name=self.name)
        combatant.conditions = tuple(c for c in combatant.conditions if c.name != self.name)
        return Result(events=[event("condition_ended", self.on, name=self.name)])


@dataclass(frozen=True, kw_only=True)
class Note(Action):
    """A line in the log, which is the master's alone unless `public`."""

    do: ClassVar[str] = "note"
    text: Prose
    on: str = ""
    public: bool = False

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        who = fight[self.on].id if self.on else ""
        return Result(events=[event("public_note" if self.public else "note", who, text=self.text)])


@dataclass(frozen=True, kw_only=True)
class Configure(Action):
    """Sets the rules' options, or the master's notes on the encounter."""

    do: ClassVar[str] = "configure"
    setup: ClassVar[bool] = True
    options: Options | None = None
    notes: Prose | None = None

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        result = Result()
        if self.notes is not None:
            fight.notes = self.notes
        if self.options is not None and self.options != fight.options:
            fight.options = self.options
            result.events.append(event("options_changed"))
        return result


@dataclass(frozen=True, kw_only=True)
class End(Action):
    do: ClassVar[str] = "end"
    treasure: tuple[Find, ...] = ()

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        events = [hand_treasure(fight, find) for find in self.treasure]
        fight.ended = True
        return Result(events=[*events, event("fight_ended")])


def hand_treasure(fight: AnyFight, find: Find) -> Event:
    taker, holdings = fight[find.to], fight.system.holdings
    if not holdings:
        raise Forbidden("The sheet of {name} has no place for belongings", name=taker.name)
    if not (find.gold or find.thing):
        raise Forbidden("An item needs a name")
    taker.take_sheet(holdings().find(taker.present_sheet(), find))
    if find.gold:
        return event("finds_gold", find.to, count=find.count)
    return event("finds_item", find.to, thing=find.thing, count=find.count)


ACTIONS: tuple[type[Action], ...] = (Join, Leave, Edit, Arrange, Afflict, Lift, Note, Configure, End)

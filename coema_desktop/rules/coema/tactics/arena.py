"""Rounds and turns of a simulated fight, which is put back in place after each run."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from math import floor
from operator import attrgetter
from random import Random

from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.initiative import pass_round, precedence
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.tactics.seats import Camp, Seat
from coema_desktop.rules.coema.tactics.sparring import Sparring, parries, plain_attack
from coema_desktop.rules.coema.tactics.states import State
from coema_desktop.rules.dice import RandomDice
from coema_desktop.rules.forecast.simulator import Finish, Simulator
from coema_desktop.rules.forecast.tactics import MOST_ROUNDS
from coema_desktop.rules.turns import begin_round, expire_conditions

MOST_STATES = 20_000  # remembered at once: some tens of megabytes
_rank = attrgetter("rank")


class Arena(Simulator):
    def __init__(self, fight: CoemaFight) -> None:
        self.fight = fight
        self.round = fight.round
        self.sides_left = 0
        self.shares: dict[tuple[str, str], int] = {}  # of a half-played round, by defender and attacker
        self._random = Random()
        self.random = self._random.random
        self.set_up()

    def set_up(self) -> None:
        """Starts with nothing remembered."""
        fight, self.sparring = self.fight, Sparring(self.fight)
        camps = {figure.side: Camp(figure.side) for figure in fight.combatants.values()}
        self.seats = [Seat(f, self.sparring.states.of(f), camps[f.side]) for f in fight.combatants.values()]
        self.by_id = {seat.id: seat for seat in self.seats}
        self.camps = list(camps.values())
        for camp in self.camps:
            camp.seats = [seat for seat in self.seats if seat.camp is camp]
            camp.enemies = [seat for seat in self.seats if seat.camp is not camp]
        self._order = [self.by_id[id] for id in fight.order]
        self._still_to_act = [s for s in self._order if s.id not in fight.acted] if fight.current else []
        self._standing = [sum(seat.start.able for seat in camp.seats) for camp in self.camps]
        self._graves = [(s, (s.id, None if s.opening.status == "dead" else s.camp.side)) for s in self.seats]
        self._shares = {(s.id, foe): share for s in self.seats for foe, share in s.opening.parries.items()}
        ends = {c.until for seat in self.seats for c in seat.opening.conditions if c.until}
        self._deadlines = sorted(ends, reverse=True)

    @abstractmethod
    def take_turn(self, seat: Seat) -> None: ...

    def begin(self, order: list[Seat]) -> None:
        """These are about to take their turns."""

    def play_round(self, order: list[Seat]) -> None:
        """The usual one, in which no condition runs out."""
        self.begin(order)
        for seat in order:
            if self.sides_left < 2:
                break
            if seat.state.acts:
                self.take_turn(seat)

    def play_out(self, random: Random) -> Finish:
        self._restore(random)
        rounds, order, deadlines = 0, self._order, self._deadlines.copy()
        if self._still_to_act and self.sides_left > 1:
            rounds = 1
            self._play_turns(self._still_to_act, deadlines, len(self.fight.acted), opening=True)
        self.shares = {}
        while self.sides_left > 1 and rounds < MOST_ROUNDS:
            rounds += 1
            order = self._new_round(order, deadlines)
            if deadlines:
                self._play_turns(order, deadlines, 0)
            else:
                self.play_round(order)
        standing = [camp.side for camp in self.camps if camp.standing]
        dead = [grave for seat, grave in self._graves if seat.state.figure.status == "dead"]
        return Finish(standing[0] if len(standing) == 1 else None, rounds, dead)

    def put(self, seat: Seat, state: State) -> None:
        was_able, seat.state = seat.state.able, state
        if state.able != was_able:
            seat.camp.standing += 1 if state.able else -1
            self.sides_left = 0
            for camp in self.camps:
                camp.focus = None
                self.sides_left += camp.standing > 0

    def perform(self, action: Action, seats: Sequence[Seat]) -> None:
        """Plays a real action among these, the first of whom makes it. For what is too rare to remember."""
        stage = self.sparring.stage(*(seat.figure() for seat in seats))
        for seat in seats:
            share = self.shares.get((seat.id, seats[0].id))
            stage[seat.id].parries = parries(seats[0].id, seat.parried, share)
        action.play(stage, RandomDice(self._random))
        for seat in dict.fromkeys(seats):
            figure = stage[seat.id]
            seat.parried, seat.target = sum(figure.parries.values()), figure.target
            self.put(seat, self.sparring.states.adopt(figure))

    def first_enemy(self, camp: Camp) -> Seat:
        for seat in camp.enemies:
            if seat.state.able:
                return seat
        raise LookupError("no enemy is standing")

    def _restore(self, random: Random) -> None:
        if len(self.sparring.states) > MOST_STATES:
            self.set_up()
        self._random, self.random = random, random.random
        self.round, self.shares = self.fight.round, self._shares
        for seat in self.seats:
            seat.reset()
        for camp, standing in zip(self.camps, self._standing, strict=True):
            camp.standing, camp.focus = standing, None
        self.sides_left = len(self.camps) - self._standing.count(0)

    def _new_round(self, order: list[Seat], deadlines: list[tuple[int, int]]) -> list[Seat]:
        begun, random, once = self.round > 0, self.random, self.fight.options.initiative_once
        self.round += 1
        if deadlines:
            self._expire(deadlines, 0)
        rolling = []
        for seat in self.seats:
            seat.parried = 0
            if seat.state.restless:
                self.put(seat, seat.state.then(self._pass_round, begun))
            rolls = seat.state.rolls
            if rolls and not (once and seat.total is not None):
                seat.total, seat.rank = rolls[floor(random() * len(rolls))]
                rolling.append(seat)
        if once:
            return self._with_old_initiatives() if rolling else order
        rolling.sort(key=_rank)
        return rolling

    def _with_old_initiatives(self) -> list[Seat]:
        ranks = {
            seat: precedence(seat.total, seat.state.figure.characteristic("PRO").total)
            for seat in self.seats
            if seat.total is not None
        }
        return sorted(ranks, key=ranks.__getitem__)

    def _play_turns(
        self, order: list[Seat], deadlines: list[tuple[int, int]], turns: int, opening: bool = False
    ) -> None:
        self.begin(order)
        for seat in order:
            if self.sides_left > 1 and seat.state.acts:
                if opening and seat.opening.first_blow and seat.state.able:
                    self._second_blow(seat, *seat.opening.first_blow)
                else:
                    self.take_turn(seat)
                turns += 1
                self._expire(deadlines, turns)

    def _second_blow(self, seat: Seat, first: str, held_back: int) -> None:
        """Ends a double action that the forecast found half done."""
        target = self.by_id.get(first)
        if not (target and target.state.able):
            if not held_back:
                return
            target = self.first_enemy(seat.camp)
        attack = plain_attack(seat.state.figure, seat.id, target.id)
        if held_back and isinstance(attack, Melee):
            attack = replace(attack, points=held_back)
        if seat.state.figure.arms or seat.state.figure.sheet.beast:
            self.perform(attack, (seat, target))

    def _expire(self, deadlines: list[tuple[int, int]], turns: int) -> None:
        while deadlines and deadlines[-1] <= (self.round, turns):
            deadlines.pop()
            for seat in self.seats:
                if seat.state.figure.conditions:
                    seat.state = seat.state.then(self._lose_conditions, self.round, turns)

    def _lose_conditions(self, figure: Figure, round: int, turns: int) -> None:
        expire_conditions(replace(self.sparring.stage(figure), round=round, acted=("",) * turns))

    def _pass_round(self, figure: Figure, begun: bool) -> None:
        begin_round(replace(self.sparring.stage(figure), round=int(begun)))
        pass_round(figure, self.fight.options.round_seconds)

"""Plain tactics: everybody hacks at the torso of the first enemy."""

from bisect import bisect

from coema_desktop.rules.coema.initiative import doubles
from coema_desktop.rules.coema.melee import Blow, land
from coema_desktop.rules.coema.odds.plans import hits
from coema_desktop.rules.coema.tactics.arena import Arena
from coema_desktop.rules.coema.tactics.seats import Seat
from coema_desktop.rules.coema.tactics.sparring import plain_attack
from coema_desktop.rules.coema.tactics.states import Memo, State, thresholds
from coema_desktop.rules.coema.unarmed import Scuffle
from coema_desktop.rules.coema.wounds import batter

# The attacker's form, the defender's state, what it has parried so far, and its share for this attacker.
Meeting = tuple[State, State, int, int | None]
# For each way that a blow can end: the defender's state, what it has then parried, and its share.
Table = tuple[list[float], list[tuple[State, int, int | None]]]


class Plain(Arena):
    def set_up(self) -> None:
        super().set_up()
        self._plans = Memo(self._plan)
        self._tables: Memo[Meeting, Table] = Memo(self._table)
        self._readied: Memo[State, State | None] = Memo(self._ready)
        self._ready_to_strike: set[State] = set()  # those that act, with the weapon already in hand

    def _ready(self, state: State) -> State | None:
        """None for one who has no arm left to strike with."""
        attack = plain_attack(state.figure)
        if attack.refusal(self.sparring.duel(state, state)):
            return None
        after = self.sparring.after_making(state, attack)
        if after is state and state.acts:
            self._ready_to_strike.add(state)
        return after

    def play_round(self, order: list[Seat]) -> None:
        """Half of a forecast's time goes here, so the usual blow is spelled out, to spare two calls."""
        random, tables, ready = self.random, self._tables, self._ready_to_strike
        for seat in order:
            state, target = seat.state, seat.camp.focus
            if target is None or state not in ready:
                if state.acts and self.sides_left > 1:
                    self.take_turn(seat)
                continue
            cuts, endings = tables[state.form, target.state, target.parried, None]
            after, target.parried, share = endings[bisect(cuts, random())]
            if not after.able:
                self.put(target, after)
                continue
            target.state = after
            if target.camp.standing == 1 and self.sides_left == 2 and doubles(seat.total, target.total):
                self.plain_blow(seat, target, share)

    def take_turn(self, seat: Seat) -> None:
        if not seat.state.able:
            return
        camp = seat.camp
        target = camp.focus
        if target is None:
            target = camp.focus = self.first_enemy(camp)
        alone = target.camp.standing == 1 and self.sides_left == 2
        share = self.plain_blow(seat, target, self.shares.get((target.id, seat.id)) if self.shares else None)
        if alone and target.state.able and doubles(seat.total, target.total):
            self.plain_blow(seat, target, share)

    def plain_blow(self, seat: Seat, target: Seat, share: int | None) -> int | None:
        state = self._readied[seat.state]
        if state is None:
            return share
        seat.state = state
        cuts, endings = self._tables[state.form, target.state, target.parried, share]
        after, target.parried, share = endings[bisect(cuts, self.random())]
        if after.able:
            target.state = after
        else:
            self.put(target, after)
        return share

    def _plan(self, meeting: Meeting) -> Blow | Scuffle:
        return plain_attack(meeting[0].figure).prepare(self.sparring.duel(*meeting))

    def _table(self, meeting: Meeting) -> Table:
        attacker, defender, parried, share = meeting
        plan = self._plans[attacker, defender.form, parried, share]
        ways = hits(plan)
        if not isinstance(plan, Blow):
            return thresholds(ways), [
                (defender.then(batter, "torso", h.damage), parried, share) for h in ways
            ]
        met = spent(parried, share, plan.guard.share)
        return thresholds(ways), [
            (defender.then(land, plan.aim, hit.absorbed, hit.damage), *(met if hit.met else (parried, share)))
            for hit in ways
        ]


def spent(parried: int, before: int | None, now: int | None) -> tuple[int, int | None]:
    """The pool spent and the attacker's share, once a guard with the share `now` has met its blow."""
    return (parried, before) if now is None else (parried - (before or 0) + now, now)

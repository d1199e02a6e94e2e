"""Best tactics: each side plays as a sensible table would."""

from bisect import bisect
from collections import Counter
from dataclasses import replace

from coema_desktop.rules.coema.casting import BeginRitual, Cast
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.initiative import double_action, doubles
from coema_desktop.rules.coema.melee import land
from coema_desktop.rules.coema.odds.parts import Aimed
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.proposals.turn import is_badly_hurt
from coema_desktop.rules.coema.tactics.archery import Archery, Shot
from coema_desktop.rules.coema.tactics.arena import Arena
from coema_desktop.rules.coema.tactics.fencing import MOST_SHARES, Choice, Fencing, Wall
from coema_desktop.rules.coema.tactics.plain import Plain, spent
from coema_desktop.rules.coema.tactics.seats import Camp, Seat
from coema_desktop.rules.coema.tactics.sorcery import (
    CAUGHT_APART,
    CAUGHT_IN_MELEE,
    Intent,
    Sorcery,
    needs_healing,
)
from coema_desktop.rules.coema.tactics.states import Memo, State
from coema_desktop.rules.coema.unarmed import Grapple, LetGo
from coema_desktop.rules.coema.wounds import wound
from coema_desktop.rules.forecast.tactics import Tactics, sides_of

PUNCH = 0.05  # what fists are taken to be worth, against a spell or a missile
REACH = 6  # what spells or missiles add to a foe's menace, in points of attack


class Best(Plain):
    def __init__(self, fight: CoemaFight, tactics: Tactics) -> None:
        self._tactics, self._gap = tactics, 0
        self._foes = set(sides_of(fight)[1:]) - set(tactics.plain_sides)
        # A dagger can be thrown only once, whether or not the table keeps count.
        super().__init__(replace(fight, options=replace(fight.options, track_gear=True)))

    def set_up(self) -> None:
        super().set_up()
        self._fencing = Fencing(self.sparring)
        self._archery, self._sorcery = Archery(self.sparring, self._fencing), Sorcery(self.sparring)
        self._appeal: Memo[State, float] = Memo(self._appeal_of)
        self._breaks: Memo[State, bool] = Memo(self._is_broken)
        self._patients: Memo[State, bool] = Memo(needs_healing)
        self._made: dict[tuple[State, str, str], State] = {}

    play_round = Arena.play_round  # it has no turn simple enough for the short cut

    def begin(self, order: list[Seat]) -> None:
        self._gap = self._tactics.gap(self.round)
        for camp in self.camps:
            camp.to_act, camp.focus = 0, None
        for seat in order:
            seat.camp.to_act += seat.state.acts

    def take_turn(self, seat: Seat) -> None:
        camp = seat.camp
        plainly = camp.side in self._tactics.plain_sides
        if not seat.state.able:
            if not plainly:
                self._struggle(seat)
        elif camp.side in self._foes and self._runs(seat):
            self.put(seat, seat.state.then(_flee))
        elif self._spreads(camp):
            self._act(seat, self._own_opponent(seat), plainly)
        else:
            target = camp.focus = camp.focus or (
                self.first_enemy(camp) if plainly else self._pick_target(camp)
            )
            self._act(seat, target, plainly)
        camp.to_act -= 1

    def _act(self, seat: Seat, target: Seat, plainly: bool) -> None:
        share = self.shares.get((target.id, seat.id)) if self.shares else None
        twice = doubles(seat.total, target.total) and self._strikes_twice(seat, target, plainly)
        for second in range(1 + twice):
            form = seat.state.form
            choice, wall = (None, None) if self._gap else self._plan_blow(seat, target, share, plainly)
            worth = choice.worth if choice else 0 if self._gap else PUNCH
            shot = None
            if not plainly and self._archery.missiles[form] and (self._gap or self._is_free(seat)):
                shot = self._archery.shots[form, target.state, self._gap]
                shot = shot if shot and shot.worth > worth else None
            if not plainly and not second and self._sorcery.spells[form]:
                intent = self._intent(seat, target)
                if intent and intent.worth > (shot.worth if shot else worth) * (1 + twice):
                    self._conjure(seat, target, intent)
                    return
            if shot:
                self._loose(seat, target, shot)
            elif choice and wall:
                share = self._strike(seat, target, choice, wall, share)
            elif self._gap:
                return
            else:
                self.plain_blow(seat, target, share)
            seat.target = target.id
            if not target.state.able:
                return

    def _plan_blow(
        self, seat: Seat, target: Seat, share: int | None, plainly: bool
    ) -> tuple[Choice, Wall] | tuple[None, None]:
        fencing = self._fencing
        offence = fencing.offences[seat.state.form, plainly]
        if offence is None:
            return None, None
        by_default = target.camp.side in self._tactics.plain_sides
        to_come = seat.camp.to_act // (target.camp.standing if self._spreads(seat.camp) else 1)
        attackers = 0 if by_default else min(MOST_SHARES, max(1, to_come))
        wall = fencing.walls[target.state.form, target.parried, share, offence.fangs, attackers]
        return fencing.choices[offence, wall, target.state], wall

    def _strike(self, seat: Seat, target: Seat, choice: Choice, wall: Wall, share: int | None) -> int | None:
        self._make(seat, choice.attack)
        hit = choice.hits[bisect(choice.cuts, self.random())]
        if hit.met:
            target.parried, share = spent(target.parried, share, wall.share)
        if hit.damage or hit.absorbed:
            self.put(target, target.state.then(land, choice.attack.aim, hit.absorbed, hit.damage))
        return share

    def _loose(self, seat: Seat, target: Seat, shot: Shot) -> None:
        self._make(seat, shot.attack)
        self.put(
            target, target.state.then(wound, shot.part, shot.hits[bisect(shot.cuts, self.random())].damage)
        )

    def _make(self, seat: Seat, attack: Aimed) -> None:
        key = seat.state, attack.do, getattr(attack, "weapon", "")
        if key not in self._made:
            self._made[key] = self.sparring.after_making(seat.state, attack)
        seat.state = self._made[key]

    def _intent(self, seat: Seat, target: Seat) -> Intent | None:
        caught = min(target.camp.standing, CAUGHT_APART if self._gap else CAUGHT_IN_MELEE)
        patient = any(self._patients[friend.state] for friend in seat.camp.seats)
        stays_apart = self._tactics.gap(self.round + 1) > 0
        return self._sorcery.intents[seat.state, target.state, self._gap > 0, stays_apart, caught, patient]

    def _conjure(self, seat: Seat, target: Seat, intent: Intent) -> None:
        name, ritual, targets = intent.spell.name, seat.state.figure.ritual, [target]
        if intent.skipped is None:
            if not ritual or ritual.spell != name:
                self.perform(BeginRitual(by=seat.id, spell=name), [seat])
            return
        if intent.spell.effect == "healing":
            targets = [next(friend for friend in seat.camp.seats if self._patients[friend.state])]
        elif intent.spell.effect == "fireball" and self._gap:
            targets += [s for s in target.camp.seats if s.state.able and s is not target][: CAUGHT_APART - 1]
        bound = [s for s in seat.camp.seats if s.opening.bond and s.opening.bond.mage == seat.id]
        cast = Cast(by=seat.id, on=tuple(s.id for s in targets), spell=name, rounds_skipped=intent.skipped)
        self.perform(cast, [seat, *targets, *bound])

    def _struggle(self, seat: Seat) -> None:
        holder = self.by_id.get(seat.state.figure.held_by)
        if holder and holder.state.able:
            self.perform(Grapple(by=holder.id, on=seat.id, escape=True), [holder, seat])
        else:
            self.perform(LetGo(on=seat.id), [seat])

    def _strikes_twice(self, seat: Seat, target: Seat, plainly: bool) -> bool:
        if plainly:
            return target.camp.standing == 1 and self.sides_left == 2
        # The rules say which of the foes are engaged with it. One friend shows that it is not alone.
        foes = [s for s in seat.camp.enemies if s.state.able]
        friend = [s for s in seat.camp.seats if s.state.able and s is not seat][:1]
        stage = self.sparring.stage(*(s.figure() for s in dict.fromkeys((seat, target, *foes, *friend))))
        return double_action(stage, stage[seat.id], stage[target.id]) == "twice"

    def _is_free(self, seat: Seat) -> bool:
        """Whether friends hold the line, and no foe has turned on it."""
        return seat.camp.standing > 1 and not any(
            s.target == seat.id and s.state.able for s in seat.camp.enemies
        )

    def _pick_target(self, camp: Camp) -> Seat:
        return max((s for s in camp.enemies if s.state.able), key=lambda seat: self._appeal[seat.state])

    def _spreads(self, camp: Camp) -> bool:
        return self._tactics.spread and camp.side in self._foes

    def _own_opponent(self, seat: Seat) -> Seat:
        """The one it is already fighting, or else whoever has the fewest on them."""
        old = self.by_id.get(seat.target)
        if old and old.state.able and old.camp is not seat.camp:
            return old
        crowds = Counter(friend.target for friend in seat.camp.seats if friend.state.able)
        return min((s for s in seat.camp.enemies if s.state.able), key=lambda enemy: crowds[enemy.id])

    def _appeal_of(self, state: State) -> float:
        """The harm that a foe does, for the work that it takes to stop it."""
        figure, form = state.figure, state.form
        offence = self._fencing.offences[form, False]
        reach = REACH if self._sorcery.spells[form] or self._archery.missiles[form] else 0
        guard = self._fencing.walls[form, 0, None, False, 2].guards["torso"].bonus.total
        life = min(figure.points("torso"), 2 * figure.points("head"))
        return max(1, 4 + reach + (offence.bonus if offence else 0)) / (max(1, life) * max(1, 4 + guard))

    def _runs(self, seat: Seat) -> bool:
        if self._tactics.flight == "half":
            return 2 * seat.camp.standing <= len(seat.camp.seats) and not seat.opening.bond
        return self._breaks[seat.state.form]

    def _is_broken(self, form: State) -> bool:
        figure, flight = form.figure, self._tactics.flight
        minds = flight == "hurt" or (flight == "beasts" and figure.sheet.beast)
        return minds and not figure.bond and is_badly_hurt(figure)


def _flee(figure: Figure) -> None:
    figure.stance = "fled"

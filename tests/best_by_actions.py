"""The choices of best tactics, carried out by real actions on a real fight."""

from dataclasses import replace
from random import Random

from coema_desktop.play.rolling import play_at_table
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.tactics.best import Best
from coema_desktop.rules.coema.tactics.sparring import plain_attack
from coema_desktop.rules.forecast.tactics import Tactics
from coema_desktop.rules.master import Arrange
from coema_desktop.rules.turns import NextTurn


class BestByActions(Best):
    """It takes nothing from the forecast's tables of dice, initiative, parries or wounds."""

    def __init__(self, start):
        super().__init__(start, Tactics("best"))

    def step(self, fight, dice, log):
        """One turn or one new round, for `really_played`."""
        self._real, self._dice = fight, dice
        if not fight.round:
            fight.options = self.fight.options
            self._restore(Random(0))
        if not fight.current:
            self.perform(Round(), self.seats)
            self.round = fight.round
            self.begin([self.by_id[id] for id in fight.order])
            return
        figure = fight.current
        self.take_turn(self.by_id[figure.id])
        if fight.current is figure:
            self.perform(NextTurn(), ())

    def perform(self, action, seats):
        play_at_table(self._real, action, {}, self._dice)
        for seat in seats:
            figure = self._real[seat.id]
            twin = figure.clone()
            twin.sheet = seat.start.figure.sheet
            seat.total, seat.target, seat.parried = (
                figure.initiative,
                figure.target,
                sum(figure.parries.values()),
            )
            super().put(seat, self.sparring.states.adopt(twin))

    def put(self, seat, state):
        assert state.figure.stance == "fled"
        self.perform(Arrange(on=(seat.id,), stance="fled"), [seat])

    def plain_blow(self, seat, target, share):
        self.perform(plain_attack(seat.state.figure, seat.id, target.id), [seat, target])

    def _strike(self, seat, target, choice, wall, share):
        defence = wall.guards[choice.attack.aim].defence
        blow = replace(choice.attack, by=seat.id, on=target.id, defence=defence, parry_points=wall.share)
        self.perform(blow, [seat, target])
        return self._real[target.id].parries.get(seat.id)

    def _loose(self, seat, target, shot):
        self.perform(replace(shot.attack, by=seat.id, on=target.id), [seat, target])

"""What a game gives to the rules. Its `rules/<id>/system.py` has a `GAME` of this kind."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any, ClassVar

from coema_desktop.rules import master, placing, turns
from coema_desktop.rules.action import Action
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fight import AnyFight, Combatant, Fight, Options
from coema_desktop.rules.forecast.simulator import Simulator
from coema_desktop.rules.forecast.tactics import Style, Tactics
from coema_desktop.rules.odds import Odds, played_odds
from coema_desktop.rules.proposals import Proposer
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.sheet import Sheet


class System(ABC):
    id: ClassVar[str]
    sheet: ClassVar[type[Sheet]]
    combatant: ClassVar[type[Combatant[Any]]]
    options: ClassVar[type[Options]] = Options
    own_actions: ClassVar[tuple[type[Action], ...]]
    styles: ClassVar[tuple[Style, ...]] = ()  # the tactics that its forecast tells apart; none if it has none
    approaches: ClassVar[bool] = False  # whether its forecast heeds distance, flight and the choice of foes
    free_advance: ClassVar[float] = 1  # the share of its pace that a figure advances without ending its turn
    proposer: ClassVar[Proposer] = Proposer()
    holdings: ClassVar[Any] = None  # a subclass of `goods.Holdings`, if its sheets own things
    # For item breakage, which a game takes up by having `BreakageCheck` among its actions.
    inventory: ClassVar[Any] = None  # a subclass of `Inventory`, if its sheets' declarations are not enough
    damage_factor: ClassVar[float] = 1  # what brings its damage to the scale of the thresholds

    @cached_property
    def actions(self) -> dict[str, type[Action]]:
        """One of its own takes the place of a shared action with the same `do`."""
        shared: list[type[Action]] = [*turns.ACTIONS, *master.ACTIONS, *placing.ACTIONS]
        return {action.do: action for action in (*shared, *self.own_actions)}

    def new_fight(self, options: Options | None = None) -> AnyFight:
        return Fight(system=self, options=options or self.options())

    def table_options(self) -> Options:
        """The options of a fight that is begun in the window."""
        return self.options()

    @abstractmethod
    def summary(self, combatant: Any) -> dict[str, Any]:
        """A combatant's `state` in `replay --json`."""

    @abstractmethod
    def admit(self, fight: AnyFight, combatant: Any, dice: Dice) -> list[Roll]:
        """Gives a late arrival its place in the order."""

    def odds(self, fight: AnyFight, action: Action) -> Odds:
        """Exact, with no luck spent. A rule set overrides it where it knows a shorter way."""
        return played_odds(fight, action)

    def simulator(self, fight: AnyFight, tactics: Tactics) -> Simulator:
        raise Forbidden("This rule set has no forecast")

    def allows_luck(self, purpose: str) -> bool:
        return False

    def broken_rules(self, sheet: Any) -> list[Forbidden]:
        """The creation rules that a sheet breaks. The master may allow it all the same."""
        return []

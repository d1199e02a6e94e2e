"""An attack's odds in two steps, since surprise would make four dice of it."""

from collections import Counter
from functools import partial
from typing import Any

from coema_desktop.rules.action import Action
from coema_desktop.rules.d20.attacks import Attack
from coema_desktop.rules.d20.turns import Duel
from coema_desktop.rules.odds import CERTAIN, Odds, chances, played_odds


def action_odds(fight: Duel, action: Action) -> Odds:
    if not isinstance(action, Attack):
        return played_odds(fight, action)
    strike = action.prepare(fight)
    race = strike.surprise
    openings = chances(lambda dice: race.roll(dice, "surprise")[0]) if race else {False: CERTAIN}
    endings: Any = Counter()
    for unaware, share in openings.items():
        for ending, chance in chances(partial(strike.ending, unaware=unaware)).items():
            endings[ending] += share * chance
    return Odds.of(endings)

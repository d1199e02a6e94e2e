"""Exact odds, with nothing remembered: `python -m tests.benchmarks.odds`."""

import contextlib
import statistics
import time
from functools import partial

from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.odds import plans
from coema_desktop.rules.coema.odds.advice import best_blow, best_defence
from coema_desktop.rules.coema.odds.parts import heat_map
from coema_desktop.rules.coema.odds.spells import ritual_odds
from coema_desktop.rules.coema.ranged import Shoot, Throw
from coema_desktop.rules.coema.spells import Spell
from coema_desktop.rules.coema.unarmed import Punch
from coema_desktop.rules.odds import TooManyWays, odds_of
from tests.table import diper, fight_of, guard, ilaria


def timed(what, work, repeats=15):
    times = []
    for _ in range(repeats):
        plans.forget()
        start = time.process_time()
        with contextlib.suppress(TooManyWays):
            work()
        times.append(1000 * (time.process_time() - start))
    print(f"{what:<48}{statistics.median(times):8.1f} ms")


def main():
    storm = Spell("storm", "fire", 14, "fireball", resisted=True)
    mage = ilaria(spells=("fireball", "storm"), custom_spells=(storm,))
    guards = {f"g{n}": guard() for n in range(400)}
    fight = fight_of({"a": diper(weapons=("sword", "dagger", "bow")), "mage": mage}, guards)
    pair = {"by": "a", "on": "g0"}
    melee = Melee(**pair, weapon="sword")
    missiles = Throw(**pair, weapon="dagger", distance=5), Shoot(**pair, weapon="bow", distance=20)
    for attack in (melee, Rend(**pair), Punch(**pair), *missiles):
        timed(f"Heat map, {attack.do} (target: 16 ms)", partial(heat_map, fight, attack))
    timed("Best blow, two weapons", partial(best_blow, fight, melee))
    timed("Best defence", partial(best_defence, fight, melee))
    timed(
        "Every length of a fireball's ritual", partial(ritual_odds, fight, Cast(by="mage", spell="fireball"))
    )
    fireball = Cast(by="mage", spell="fireball", on=tuple(guards)[:20])
    timed("A fireball on 20 targets", partial(odds_of, fight, fireball))
    runaway = Cast(by="mage", spell="storm", on=tuple(guards))
    timed("Refusing a request that would run away", partial(odds_of, fight, runaway), 3)


if __name__ == "__main__":
    main()

"""The forecast beside fights played through real actions: `python -m tests.benchmarks.honesty [FIGHTS]`.

With the usual 2,000 fights a side it takes several minutes. It fails if any chance is 5 points out.
"""

import sys
import time

from coema_desktop.rules.forecast.tactics import Tactics
from tests.best_by_actions import BestByActions
from tests.forecasts import ENCOUNTERS, ambush, press_enter, really_played, tally_of, widest_gap

MOST_GAP = 5


def compare(name, fight, style, runs):
    began = time.process_time()
    forecast = tally_of(fight, Tactics(style), runs)
    each = 1000 * (time.process_time() - began) / runs
    real = really_played(fight, runs, press_enter if style == "table" else BestByActions(fight).step)
    gap = widest_gap(fight, forecast, real)
    wins = f"wins {forecast.win('party'):6.1%} / {real.win('party'):6.1%}"
    losses = f"an ally dies {forecast.loss('party'):6.1%} / {real.loss('party'):6.1%}"
    print(f"{style:<6}{name:<28}{wins}  {losses}  widest gap {gap:.1f}  {each:.1f} ms a fight", flush=True)
    return gap


def main(runs):
    gaps = [compare(name, make(), "table", runs) for name, make in ENCOUNTERS.items()]
    unplaced = {name: ENCOUNTERS[name] for name in ("the sample", "four a side", "two against wolves")}
    gaps += [compare(name, make(), "best", runs) for name, make in (unplaced | {"ambush": ambush}).items()]
    return max(gaps) > MOST_GAP


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))

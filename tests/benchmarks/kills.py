"""`python -m tests.benchmarks.kills [KILLS [SEED]]`: kills real work, and checks the library each time."""

import sys

from tests.storage.crashing import kill_repeatedly


def main(kills=1000, seed=1):
    tally = kill_repeatedly(kills, seed)
    print(f"{tally['kills']} kills, {tally['during a write']} of them during a write: nothing was lost")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""A campaign of many short fights: `python -m tests.benchmarks.campaign`."""

import os
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from coema_desktop.play.desk import Desk
from coema_desktop.play.forecast.preferences import ON_REQUEST
from coema_desktop.rules.dice import RandomDice
from coema_desktop.ui.shell.window import MainWindow
from coema_desktop.ui.theme import apply_theme
from tests.play.campaigns import new_party, play_fights, prepare_fight
from tests.ui.driving import press, settle
from tests.ui.fight.steps import Master

ATTACKS = 60


def opened(desk, party):
    desk.set_setting(ON_REQUEST, True)
    encounter = prepare_fight(desk, party, RandomDice(Random(1)))
    encounter.close()
    window = MainWindow(desk, RandomDice(Random(1)))
    window.resize(1366, 690)
    window.show()
    window.go("fight", encounter.id)
    settle()
    return Master(window)


def attack_time(master):
    """Of the processor, from Enter to saved and redrawn."""
    master.window.activateWindow()
    QTest.qWaitForWindowActive(master.window)
    while True:
        start = time.process_time()
        press(master.window, "Return")
        if master.controller.last.action.do == "melee":
            return 1000 * (time.process_time() - start)


def main():
    _application = QApplication([])
    apply_theme("dark")
    with tempfile.TemporaryDirectory() as folder:
        fresh, old = (Desk(Path(folder) / f"{name}.sqlite") for name in ("fresh", "old"))
        party, played = new_party(old), 0
        for fights in (25, 50, 100, 300):
            play_fights(old, party, fights - played)
            played = fights
            print(f"{fights} fights: {old.library.path.stat().st_size / 1e6:.2f} MB")
        masters = opened(fresh, new_party(fresh)), opened(old, party)
        # By turns and with the same dice, so that both meet the same machine and the same blows.
        times = [[attack_time(master) for master in masters] for _ in range(ATTACKS)]
        first, later = map(statistics.median, zip(*times, strict=True))
        print(f"an attack: {first:.1f} ms fresh, {later:.1f} ms after {played} fights: ×{later / first:.2f}")
        for master in masters:
            master.window.close()
            master.window.desk.close()


if __name__ == "__main__":
    main()

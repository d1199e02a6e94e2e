"""Item breakage with the longest sheets that are accepted: `python -m tests.benchmarks.breakage [CASE...]`.

The cases are those of `loot`. A hoard is too large for saves, so one thing is broken by hand.
"""

from dataclasses import replace

from PySide6.QtWidgets import QApplication

from coema_desktop.rules.master import Configure
from coema_desktop.ui.fight.breakage.check import CheckDialog
from coema_desktop.ui.fight.breakage_commands import edit_in_fight
from tests.benchmarks.limits import step
from tests.benchmarks.loot import main
from tests.ui.driving import find


def use(window):
    board = window.go("fight", window.desk.rows("encounter")[0].id).board
    controller = board.controller
    controller.do(Configure(options=replace(controller.fight.options, breakage=True)))
    QApplication.processEvents()
    with step("ask for saves"):
        CheckDialog(board.adapter, None, "hoarder").open()
    QApplication.activeModalWidget().reject()
    with step("belongings"):
        edit_in_fight(controller, "hoarder")
    dialog = QApplication.activeModalWidget()
    breaking = find(dialog, "Break it")
    with step("break one"):
        breaking.click()
    assert find(dialog, "Repair").isEnabled()


if __name__ == "__main__":
    main(__spec__.name, use)

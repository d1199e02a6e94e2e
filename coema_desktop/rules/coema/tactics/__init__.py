"""CoeMa fights played out at speed. Whatever a rule is asked, it is asked once, and the answer is kept."""

from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.tactics.best import Best
from coema_desktop.rules.coema.tactics.plain import Plain
from coema_desktop.rules.coema.tactics.table import CoemaTable
from coema_desktop.rules.forecast.simulator import Simulator
from coema_desktop.rules.forecast.tactics import Tactics, off_the_field


def simulator(fight: CoemaFight, tactics: Tactics) -> Simulator:
    if tactics.style == "table":
        return CoemaTable(fight, tactics)
    fight = off_the_field(fight)
    return Plain(fight) if tactics.style == "plain" else Best(fight, tactics)

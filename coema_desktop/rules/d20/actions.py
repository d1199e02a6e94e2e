"""Everything that can be done in a duel."""

from coema_desktop.rules.breakage.check import BreakageCheck
from coema_desktop.rules.d20.attacks import Attack
from coema_desktop.rules.d20.manoeuvres import Manoeuvre
from coema_desktop.rules.d20.rolls import Check, Escape, Flee, Jump, Pursue
from coema_desktop.rules.d20.turns import Pass, Recover, Release, Round, SetMark, Stand
from coema_desktop.rules.freeform import overrides
from coema_desktop.rules.freeform.aftermath import EndFight

ACTIONS = (
    *(Round, Check, Attack, Manoeuvre, Escape, Flee, Pursue, Jump),
    *(Stand, Pass, Release, Recover, SetMark),
    BreakageCheck,
    EndFight,
    *overrides.ACTIONS,
)

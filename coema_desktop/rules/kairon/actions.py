"""Everything that can be done in a Kairon fight."""

from coema_desktop.rules.breakage.check import BreakageCheck
from coema_desktop.rules.freeform import overrides
from coema_desktop.rules.freeform.aftermath import EndFight
from coema_desktop.rules.kairon.combat import Attack, Backlash, Finish
from coema_desktop.rules.kairon.damage import Wound
from coema_desktop.rules.kairon.deeds import Check, Use
from coema_desktop.rules.kairon.turns import Ail, Cure, Move, Round

ACTIONS = (
    Round,
    Attack,
    Backlash,
    Finish,
    Move,
    Use,
    Check,
    Ail,
    Cure,
    BreakageCheck,
    EndFight,
    *overrides.ACTIONS,
    Wound,  # in place of the plain one
)

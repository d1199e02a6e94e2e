"""Tables to try the rules with. They come from the formulas below, and are no part of Rolemaster."""

from dataclasses import replace
from functools import cache

from coema_desktop.i18n import N_, _, language
from coema_desktop.rules.rolemaster.character import ARMOUR_TYPES
from coema_desktop.rules.rolemaster.tables import (
    HIGHEST_ROW,
    PRACTICE,
    SEVERITIES,
    Cell,
    Critical,
    CriticalRow,
    CriticalTable,
    Tables,
    WeaponRow,
    WeaponTable,
)

_STEP = 5
_LADDER = (
    Critical(text=N_("A scratch."), hits=1),
    Critical(text=N_("The blow opens a gap in the foe’s guard."), hits=2, bonus=10),
    Critical(text=N_("The foe is driven back a step."), hits=3, must_parry=1),
    Critical(text=N_("A numbing blow to the forearm."), hits=4, must_parry=2, parry_penalty=10),
    Critical(text=N_("The wind is knocked out of the foe."), hits=5, stunned=1),
    Critical(text=N_("A nasty wound to the thigh."), hits=6, bleeding=1, penalty=10, penalty_rounds=3),
    Critical(text=N_("The foe reels, guard wide open."), hits=8, stunned=2, no_parry=1),
    Critical(text=N_("A deep wound to the side."), hits=12, stunned=2, bleeding=3, penalty=20),
    Critical(text=N_("A terrible blow."), hits=20, stunned=4, no_parry=2, bleeding=5, penalty=40),
)


def practice_tables() -> Tables:
    return _tables(language())


@cache
def _tables(_language: str) -> Tables:
    rows = tuple(
        WeaponRow(high - _STEP + 1, high, " ".join(str(_cell(high, n + 1)) for n in range(ARMOUR_TYPES)))
        for high in range(HIGHEST_ROW, 40, -_STEP)
    )
    ladder = [replace(step, text=_(step.text)) for step in _LADDER]
    results = tuple(CriticalRow(20 * n + 1, 20 * n + 20, tuple(ladder[n : n + 5])) for n in range(5))
    return Tables((WeaponTable(PRACTICE, rows),), tuple(CriticalTable(PRACTICE, t, results) for t in "SKP"))


def _cell(row: int, armour_type: int) -> Cell:
    """Heavy armour is touched sooner, but is hurt less and takes criticals later."""
    if row < 70 - armour_type:
        return Cell(None)
    hits, steps = (row - 70 + armour_type) // (3 + armour_type // 4), (row - 80 - armour_type) // 12
    return Cell(hits) if steps < 0 else Cell(hits, SEVERITIES[min(steps, 4)], "SPK"[(armour_type - 1) // 7])

"""An attack's odds: first of each row, then of what its cell and critical give."""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import Any

from coema_desktop.rules.action import Action
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.odds import CERTAIN, Ending, Odds, chances, played_odds
from coema_desktop.rules.rolemaster.attacks import UNREAD, Attack, Unattended
from coema_desktop.rules.rolemaster.rounds import Battle
from coema_desktop.rules.rolemaster.tables import Cell, Critical


def action_odds(fight: Battle, action: Action) -> Odds:
    """With no table there is only the chance of a fumble and of each row."""
    if not isinstance(action, Attack):
        return played_odds(fight, action)
    attack, assault = Unattended.of(action), action.prepare(fight)

    @cache
    def further_hits(severity: str, type: str) -> dict[int, Fraction]:
        if not severity:
            return {(attack.critical or Critical()).hits: CERTAIN}
        cell = Cell(0, severity, type)
        return chances(lambda dice: (attack.critical_of(assault, cell, dice)[1] or Critical()).hits)

    def reading(dice: Dice) -> tuple[int | None, int]:
        """The row, and the bare die where the table heeds it."""
        faces, row = assault.roll(dice)
        return row, faces[0] if assault.table and assault.table.unmodified else 0

    endings: Any = Counter()
    for (row, face), chance in chances(reading).items():
        if row is None:
            endings[Ending("fumble")] += chance
            continue
        cell, figures = assault.cell(row, face), (("row", row),)
        if cell is None or cell.hits is None:
            endings[Ending("failure" if cell else UNREAD, 0, figures)] += chance
            continue
        for hits, share in further_hits(cell.severity, cell.type).items():
            endings[Ending("success", cell.hits + hits, figures)] += chance * share
    odds = Odds.of(endings)
    return odds._replace(damage={}) if UNREAD in odds.outcome else odds

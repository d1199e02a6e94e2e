"""The rules leave a sleeper asleep until woken. The window takes a wound to be enough."""

from collections.abc import Iterable

from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.overrides import SetStatus
from coema_desktop.rules.referee import Played


def awakenings(fight: CoemaFight, log: Iterable[Played]) -> list[SetStatus]:
    """For each sleeper whom these actions, the latest ones, have harmed."""
    harmed = {e.who for played in log for e in played.result.events if e.code in ("wounded", "drained")}
    sleepers = (figure for figure in fight.combatants.values() if figure.asleep and not fight.ended)
    return [SetStatus(on=figure.id, status="able") for figure in sleepers if figure.id in harmed]

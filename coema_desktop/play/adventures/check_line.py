"""The diary's line for a check, in any game."""

from coema_desktop.formats.adventures import Line
from coema_desktop.i18n import _
from coema_desktop.play.operation import new_uid
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played


class CheckLine:
    """One line for a check, however many try it."""

    def __init__(self) -> None:
        self._source = new_uid()
        self._results: dict[str, str] = {}

    def after(self, played: Played, company: AnyFight, title: str, opponent: str = "") -> Line:
        """It takes the place of the one before. The players may not know the opponent."""
        by, told = played.action.actor_id, {"success": _("{name} succeeds"), "fumble": _("{name} fumbles")}
        result = told.get(played.result.outcome, _("{name} fails"))
        self._results[by] = result.format(name=company.name_of(by))
        details = "; ".join(self._results.values())
        return Line(title, details, "check", secret=played.action.secret, aside=opponent, source=self._source)

"""What the master has chosen about forecasts. It is kept in the library's settings."""

from dataclasses import replace
from typing import Any

from coema_desktop.play.desk import Desk
from coema_desktop.rules.forecast.tactics import ALL_STYLES, FARTHEST, FASTEST, FLIGHTS, Tactics

ON_REQUEST = "forecast.on_request"
_TACTICS = "forecast.tactics"
_DISTANCE = "forecast.distance.{encounter}"  # where a fight opens is that fight's own affair
_ALLOWED: dict[str, Any] = {
    "style": ALL_STYLES,
    "distance": range(FARTHEST + 1),
    "speed": range(1, FASTEST + 1),
    "flight": FLIGHTS,
    "spread": (False, True),
}


def saved_tactics(desk: Desk, encounter: int) -> Tactics:
    saved = desk.setting(_TACTICS)
    values = saved if isinstance(saved, dict) else {}
    values["distance"] = desk.setting(_DISTANCE.format(encounter=encounter))
    return Tactics(**{key: values[key] for key, allowed in _ALLOWED.items() if values.get(key) in allowed})


def table_tactics(desk: Desk, encounter: int) -> Tactics:
    """For a forecast at a glance, so that a fight has one verdict wherever it is shown."""
    return replace(saved_tactics(desk, encounter), style="table")


def save_tactics(desk: Desk, encounter: int, tactics: Tactics) -> None:
    desk.update_setting(_TACTICS, {key: getattr(tactics, key) for key in _ALLOWED if key != "distance"})
    desk.set_setting(_DISTANCE.format(encounter=encounter), tactics.distance or None)

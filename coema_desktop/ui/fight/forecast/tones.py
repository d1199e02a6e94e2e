"""The forecast's colours. Each goes with a word."""

from coema_desktop.rules.forecast.verdict import Verdict
from coema_desktop.ui.theme import Tone

VERDICT_TONES: dict[Verdict, Tone] = {"easy": "good", "fair": "party", "hard": "chance", "deadly": "hurt"}
_RIVALS: tuple[Tone, ...] = ("foes", "magic", "good", "chance")


def side_tone(place: int) -> Tone:
    """By a side's place in `sides_of`."""
    return _RIVALS[(place - 1) % len(_RIVALS)] if place else "party"

"""What a character sheet has in every rule set."""

from dataclasses import dataclass, field
from typing import Any, Literal

from coema_desktop.rules.fields import Prose

Kind = Literal["pc", "npc"]


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Sheets never change, their dictionaries included: an edit is `dataclasses.replace`."""

    name: str
    kind: Kind = "pc"
    uid: str = ""
    notes: Prose = ""
    portrait: str = ""  # a JPEG, in base 64
    extra: dict[str, Any] = field(default_factory=dict)  # unknown keys, kept for the next export

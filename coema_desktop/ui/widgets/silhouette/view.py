"""What the silhouette is told to show, and how it reads in words."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from coema_desktop.i18n import N_, _
from coema_desktop.rules.body import PARTS, Material, Part, PartState, Shape
from coema_desktop.words.body import armour_name, part_name, part_state_name
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import signed

_SHORT_NAMES: dict[Shape, dict[Part, str]] = {
    "humanoid": {
        "right_arm": N_("R. arm"),
        "left_arm": N_("L. arm"),
        "right_leg": N_("R. leg"),
        "left_leg": N_("L. leg"),
    },
    "quadruped": {
        "right_arm": N_("R. foreleg"),
        "left_arm": N_("L. foreleg"),
        "right_leg": N_("R. hind leg"),
        "left_leg": N_("L. hind leg"),
    },
    "winged": {
        "right_arm": N_("R. wing"),
        "left_arm": N_("L. wing"),
        "right_leg": N_("R. talon"),
        "left_leg": N_("L. talon"),
    },
}


@dataclass(frozen=True)
class PartView:
    points: int = 0
    maximum: int = 0  # 0 shows no points
    state: PartState = "whole"
    armour: Material | None = None
    armour_bonus: int = 0
    aim: int | None = None
    heat: float | None = None  # from 0 to 1; it fills the part in place of its state's colour
    headline: str = ""
    note: str = ""
    tooltip: str = ""

    @property
    def impaired(self) -> bool:
        return self.state not in ("whole", "grazed")

    def armour_text(self) -> str:
        name = armour_name(self.armour)
        return f"{name} {signed(self.armour_bonus)}" if self.armour_bonus else name

    def aim_text(self) -> str:
        return "" if self.aim is None else _("aim {penalty}").format(penalty=signed(self.aim))

    def note_text(self) -> str:
        return self.note or (part_state_name(self.state).capitalize() if self.impaired else "")

    def description(self) -> str:
        points = _("{points} of {maximum} HP").format(points=self.points, maximum=self.maximum)
        facts = [
            points * bool(self.maximum),
            part_state_name(self.state),
            self.armour_text(),
            self.aim_text(),
        ]
        return dotted(*facts, self.headline, self.note)


@dataclass(frozen=True)
class BodyView:
    shape: Shape = "humanoid"
    parts: Mapping[Part, PartView] = field(default_factory=lambda: dict.fromkeys(PARTS, PartView()))

    def but(self, part: Part, **changes: Any) -> "BodyView":
        return replace(self, parts={**self.parts, part: replace(self.parts[part], **changes)})

    def name(self, part: Part) -> str:
        return part_name(part, self.shape)

    def short_name(self, part: Part) -> str:
        return _(_SHORT_NAMES.get(self.shape, {}).get(part, "")) or self.name(part)

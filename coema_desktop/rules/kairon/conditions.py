"""The five conditions. The chapter gives no figures for them, so those are options."""

from dataclasses import dataclass
from typing import Literal, get_args

from coema_desktop.rules.fields import Count, Positive
from coema_desktop.rules.fight import Options

Kind = Literal["poisoned", "paralysed", "stunned", "blinded", "fatigued"]
KINDS: tuple[Kind, ...] = get_args(Kind)
TWOFOLD: tuple[Kind, ...] = ("poisoned", "fatigued")  # these may lower thresholds instead


@dataclass(frozen=True, kw_only=True)
class KaironOptions(Options):
    poison_damage: Count = 1
    poison_penalty: Count = 2
    blindness_penalty: Count = 2
    fatigue_penalty: Count = 2
    fatigue_divisor: Positive = 2


@dataclass(frozen=True)
class Ailment:
    kind: Kind
    turns: Positive | None = None  # its victim's own; with none, until it is removed
    thresholds: bool = False

    def penalty(self, options: KaironOptions, by_sight: bool) -> int:
        if self.kind == "blinded":
            return options.blindness_penalty * by_sight
        lowered = {"poisoned": options.poison_penalty, "fatigued": options.fatigue_penalty}
        return lowered.get(self.kind, 0) * self.thresholds

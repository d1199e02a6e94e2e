"""The five characteristics, the six parts and their hit points."""

from typing import Literal, get_args

from coema_desktop.rules.body import PARTS, Part

Characteristic = Literal["FOR", "COS", "PRO", "INT", "VOL"]
CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)

VITALS: tuple[Part, ...] = ("head", "torso")
ARMS: tuple[Part, ...] = ("right_arm", "left_arm")
LEGS: tuple[Part, ...] = ("right_leg", "left_leg")

Status = Literal["able", "unconscious", "held", "dead"]

AIMING: dict[Part, int] = {
    "head": -3,
    "torso": 0,
    "right_arm": -4,
    "left_arm": -4,
    "right_leg": -1,
    "left_leg": -1,
}

RANDOM_PART: dict[int, Part] = {
    1: "right_leg",
    2: "left_leg",
    3: "torso",
    4: "torso",
    5: "torso",
    6: "right_arm",
    7: "left_arm",
    8: "right_arm",
    9: "left_arm",
    10: "head",
}


def hit_points(cos: int) -> dict[Part, int]:
    """4 × COS in all, with left and right kept equal."""
    if cos == 1:
        return dict.fromkeys(PARTS, 1)
    base, rest = divmod(3 * cos, 5)
    arm, leg = base + (rest == 4), base + (rest >= 2)
    return {
        "head": base,
        "torso": cos + (rest in (1, 3)),
        "right_arm": arm,
        "left_arm": arm,
        "right_leg": leg,
        "left_leg": leg,
    }


def hurt_from(maximum: int) -> int:
    """The points lost at which a part's penalty starts."""
    return (maximum + 1) // 2

"""The body that the silhouette shows. A game with one pool of hit points draws it too."""

from typing import Literal, get_args

Part = Literal["head", "torso", "right_arm", "left_arm", "right_leg", "left_leg"]
PARTS: tuple[Part, ...] = get_args(Part)

Shape = Literal["humanoid", "quadruped", "serpent", "winged"]
PartState = Literal["whole", "grazed", "hurt", "useless", "severed"]
Material = Literal["leather", "metal"]

"""The names of the body's parts, of their states and of what covers them."""

from coema_desktop.i18n import N_, _, pgettext
from coema_desktop.rules.body import Shape
from coema_desktop.words.naming import Names

part_state_name = Names(
    whole=N_("whole"), grazed=N_("grazed"), hurt=N_("hurt"), useless=N_("useless"), severed=N_("severed")
)

material_name = Names(leather=N_("Leather"), metal=N_("Metal"))

_HUMANOID = Names(
    head=N_("Head"),
    torso=N_("Torso"),
    right_arm=N_("Right arm"),
    left_arm=N_("Left arm"),
    right_leg=N_("Right leg"),
    left_leg=N_("Left leg"),
)

_PARTS: dict[Shape, Names] = {
    "humanoid": _HUMANOID,
    "quadruped": _HUMANOID.but(
        right_arm=N_("Right foreleg"),
        left_arm=N_("Left foreleg"),
        right_leg=N_("Right hind leg"),
        left_leg=N_("Left hind leg"),
    ),
    "serpent": _HUMANOID.but(
        right_arm=N_("Neck"), left_arm=N_("Upper coil"), right_leg=N_("Lower coil"), left_leg=N_("Tail")
    ),
    "winged": _HUMANOID.but(
        right_arm=N_("Right wing"),
        left_arm=N_("Left wing"),
        right_leg=N_("Right talon"),
        left_leg=N_("Left talon"),
    ),
}


def part_name(part: str, shape: Shape = "humanoid") -> str:
    return _PARTS[shape](part)


def short_part_name(part: str, shape: Shape = "humanoid") -> str:
    """With no left or right, for a narrow row."""
    if shape == "serpent" or part in ("head", "torso"):
        return part_name(part, shape).lower()
    if shape == "winged":
        return _("wing") if part.endswith("arm") else _("talon")
    if shape == "quadruped":
        return pgettext("of a beast", "leg")
    return _("arm") if part.endswith("arm") else _("leg")


def armour_name(material: str | None) -> str:
    return material_name(material) if material else _("Bare")

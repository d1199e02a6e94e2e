"""What each wound does to its bearer."""

from coema_desktop.i18n import N_, _
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.body import ARMS, LEGS, VITALS
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.words.body import part_name, part_state_name

_EFFECTS: dict[tuple[Part, ...], str] = {
    ("head",): N_("Every skill is halved, and spellcasting falls to a third."),
    ("torso",): N_("Skills that need movement fall to two thirds."),
    ARMS: N_("Skills that use the arms are halved."),
    LEGS: N_("PRO and the skills that use the legs are halved."),
}


def wound_title(figure: Figure, part: Part) -> str:
    return f"{part_name(part, figure.sheet.outline)}: {part_state_name(figure.part_state(part))}"


def wound_effect(figure: Figure, part: Part) -> str:
    """Nothing for a part that is not hurt."""
    if not figure.is_hurt(part):
        return ""
    if part in VITALS and not figure.points(part):
        return _("The wound is mortal.")
    effect = next(_(text) for parts, text in _EFFECTS.items() if part in parts)
    if part in ARMS and not figure.points(part):
        hands = _("No shield, bow or two-handed weapon.") if figure.arms else _("No weapon can be held.")
        return f"{effect} {hands}"
    return effect


def wound_notes(figure: Figure) -> list[tuple[str, str]]:
    """A title and an effect for each row of the wound rules: two hurt arms count once."""
    notes = []
    for parts in _EFFECTS:
        if hurt := [part for part in parts if figure.is_hurt(part)]:
            title = " · ".join(wound_title(figure, part) for part in hurt)
            notes.append((title, wound_effect(figure, min(hurt, key=figure.points))))
    return notes


def wound_summary(figure: Figure) -> str:
    """Short enough to stand beside the name."""
    hurt = [part for part in PARTS if figure.is_hurt(part)]
    if len(hurt) > 1:
        return _("Hurt in {count} parts").format(count=len(hurt))
    return wound_title(figure, hurt[0]) if hurt else ""

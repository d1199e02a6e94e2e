"""What each of the five conditions does."""

from coema_desktop.i18n import _
from coema_desktop.rules.kairon.conditions import KaironOptions, Kind


def ailment_effects(options: KaironOptions) -> dict[Kind, str]:
    """In its first form, rather than on thresholds."""
    return {
        "poisoned": _("It takes {points} HP as each turn ends.").format(points=options.poison_damage),
        "paralysed": _("Every turn is skipped."),
        "stunned": _("One turn is skipped."),
        "blinded": _("Attacks and sight checks are lower by {points}.").format(
            points=options.blindness_penalty
        ),
        "fatigued": _("The move is divided by {divisor}.").format(divisor=options.fatigue_divisor),
    }

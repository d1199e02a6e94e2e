"""The odds on one part of the body, in words."""

from coema_desktop.i18n import N_, _
from coema_desktop.rules.coema.body import LEGS
from coema_desktop.rules.coema.odds.parts import PartOdds
from coema_desktop.words.naming import Names

measure_name = Names(wound=N_("Chance to wound"), hurt=N_("Chance to hurt"), disable=N_("Chance to disable"))


def disabling(odds: PartOdds) -> str:
    """What the damage under the histogram's bracket does."""
    if odds.disabling == "useless":
        return _("leg out of use") if odds.part in LEGS else _("arm out of use")
    return {"dead": _("mortal blow"), "unconscious": _("knock-out blow")}.get(odds.disabling, "")

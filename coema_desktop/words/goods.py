"""The names of things that change hands."""

from coema_desktop.i18n import _
from coema_desktop.rules.goods import GOLD, Good
from coema_desktop.words.body import material_name, part_name
from coema_desktop.words.breakage.names import thing_name


def gear_name(gear: str) -> str:
    """For an id such as `weapon:sword`. Armour says of what it is made, as it must in a pack."""
    match gear.split(":"):
        case ["armour", part, material]:
            text = _("Armour: {material} ({part})")
            return text.format(material=material_name(material).lower(), part=part_name(part).lower())
    return thing_name(gear)


def good_name(good: Good) -> str:
    if good.field == GOLD:
        return _("Gold coins")
    return gear_name(good.source) if good.source else good.name

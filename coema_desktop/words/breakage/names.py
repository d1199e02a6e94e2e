"""The names of events, materials, locations and things. A row of the master's own is called as typed."""

from coema_desktop.games import DEFAULT_GAME
from coema_desktop.i18n import N_, _
from coema_desktop.rules.belonging import kind_of, name_in
from coema_desktop.rules.breakage.things import SUIT
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.body import part_name
from coema_desktop.words.game import words_of
from coema_desktop.words.naming import Names

cause_name = Names(
    fall=N_("Fall"),
    impact=N_("Impact"),
    elemental=N_("Elemental attack"),
    area=N_("Area effect"),
    critical=N_("Critical hit"),
    immersion=N_("Immersion"),
    soaking=N_("Soaking"),
    effect=N_("Other effect"),
)
harm_name = Names(
    fall=N_("Fall"),
    blow=N_("Blow"),
    fire=N_("Fire"),
    heat=N_("Heat"),
    cold=N_("Cold"),
    acid=N_("Acid"),
    lightning=N_("Lightning"),
    water=N_("Water"),
)
size_name = Names(tiny=N_("Tiny"), normal=N_("Ordinary"), huge=N_("Huge"), gargantuan=N_("Gargantuan"))
substance_name = Names(
    metal=N_("Metal"),
    wood=N_("Wood"),
    leather=N_("Leather"),
    cloth=N_("Cloth"),
    paper=N_("Paper"),
    glass=N_("Glass"),
    pottery=N_("Pottery"),
    bone=N_("Bone"),
    stone=N_("Stone"),
    rope=N_("Rope"),
)
container_name = Names(
    backpack=N_("Backpack"),
    sack=N_("Sack"),
    pouch=N_("Pouch"),
    quiver=N_("Quiver"),
    case=N_("Scroll case"),
    box=N_("Box"),
    coffer=N_("Coffer"),
)
armour_kind_name = Names(
    padded=N_("Padded"),
    leather=N_("Leather"),
    mail=N_("Mail"),
    metal=N_("Metal"),
    titanium=N_("Titanium-bathed"),
)
location_name = Names(
    head=N_("Head"),
    neck=N_("Neck"),
    torso=N_("Torso"),
    back=N_("On the back"),
    waist=N_("Waist"),
    right_arm=N_("Right arm"),
    left_arm=N_("Left arm"),
    hands=N_("In the hand"),
    right_leg=N_("Right leg"),
    left_leg=N_("Left leg"),
)


def thing_name(id: str, sheet: Sheet | None = None) -> str:
    kind, name = kind_of(id), name_in(id)
    if id == SUIT:
        return _("Armour")
    if kind == "armour":
        part = part_name(name.partition(":")[0], sheet.outline if sheet else "humanoid")
        return _("Armour ({part})").format(part=part.lower())
    name = words_of(system_of(sheet).id if sheet else DEFAULT_GAME).things.get(kind, str)(name)
    number = id.partition(":")[0].partition("#")[2]
    return f"{name} ({number})" if number else name

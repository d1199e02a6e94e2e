"""Ordinary gear. The list and its weights are ours."""

from dataclasses import replace

from coema_desktop.i18n import N_, _
from coema_desktop.rules.coema.items import Item
from coema_desktop.words.coema.spelling import id_named

# By its English name. Each comes in the number that is usually carried.
GEAR = {
    item.name: item
    for item in (
        Item(N_("Arrows"), 0.05, 20, "ammunition"),
        Item(N_("Backpack"), 1),
        Item(N_("Bandages"), 0.1, 3),
        Item(N_("Blanket"), 1.5),
        Item(N_("Bolts"), 0.08, 20, "ammunition"),
        Item(N_("Book of notes"), 1),
        Item(N_("Candle"), 0.1, 3),
        Item(N_("Chalk"), 0.05),
        Item(N_("Cloak"), 1.5),
        Item(N_("Cooking pot"), 1.5),
        Item(N_("Crowbar"), 2),
        Item(N_("Day’s rations"), 0.5, 2),
        Item(N_("Fishing line"), 0.1),
        Item(N_("Flask of oil"), 0.5),
        Item(N_("Flint and steel"), 0.1),
        Item(N_("Grappling hook"), 1.5),
        Item(N_("Hammer and nails"), 1),
        Item(N_("Healing herbs"), 0.1),
        Item(N_("Lantern"), 1),
        Item(N_("Lockpicks"), 0.2),
        Item(N_("Parchment"), 0.02, 5),
        Item(N_("Quill and ink"), 0.1),
        Item(N_("Rope"), 1.5),
        Item(N_("Sack"), 0.2),
        Item(N_("Scales and weights"), 1),
        Item(N_("Shovel"), 2),
        Item(N_("Small mirror"), 0.1),
        Item(N_("Tent"), 5),
        Item(N_("Torch"), 0.5, 2),
        Item(N_("Waterskin, full"), 2),
        Item(N_("Whetstone"), 0.2),
    )
}


def ordinary_gear() -> list[Item]:
    """In the present language, by name."""
    return sorted((replace(item, name=_(name)) for name, item in GEAR.items()), key=lambda item: item.name)


def gear_named(typed: str) -> Item | None:
    return GEAR.get(id_named(typed, GEAR, _) or "")

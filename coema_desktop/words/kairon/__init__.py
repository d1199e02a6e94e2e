"""Kairon in words."""

from coema_desktop.i18n import N_
from coema_desktop.words import freeform
from coema_desktop.words.naming import Names
from coema_desktop.words.vocabulary import Line, Vocabulary, told

characteristic_name = Names(
    vigour=N_("Vigour"), acumen=N_("Acumen"), spirit=N_("Spirit"), agility=N_("Agility")
)
ability_name = Names(
    power_attack=N_("Power Attack"),
    sneak_attack=N_("Sneak Attack"),
    heavy_weapons=N_("Heavy Weapons"),
    two_weapons=N_("Two-Weapon Fighting"),
    far_shot=N_("Far Shot"),
    protector=N_("Protector"),
)
figure_name = Names(
    sneak_ignores=N_("Sneak: defence ignored"),
    sneak_damage=N_("Sneak: damage added"),
    heavy_damage=N_("Heavy: damage added"),
)
type_name = Names(
    slashing=N_("Slashing"),
    piercing=N_("Piercing"),
    bludgeoning=N_("Bludgeoning"),
    fire=N_("Fire"),
    cold=N_("Cold"),
    lightning=N_("Lightning"),
    poison=N_("Poison"),
)
ailment_name = Names(
    poisoned=N_("Poisoned"),
    paralysed=N_("Paralysed"),
    stunned=N_("Stunned"),
    blinded=N_("Blinded"),
    fatigued=N_("Fatigued"),
)
usage_name = Names(
    draw=N_("Draw a weapon"),
    potion=N_("Potion"),
    amulet=N_("Amulet"),
    first_healing=N_("First-level healing"),
    scroll=N_("Scroll"),
    wand=N_("Wand"),
    staff=N_("Magic staff"),
    healing=N_("Stronger healing"),
    spell=N_("Spell"),
)

_HABITS = N_(
    "Everybody is within reach, and uses no item. A backlash costs 1 point, and nobody finishes off the "
    "fallen."
)

VOCABULARY = freeform.VOCABULARY | Vocabulary(
    events={
        "resistance": Line(N_("Resistance halves the damage")),
        "weakness": Line(N_("Weakness doubles the damage")),
        "recoils": Line(
            N_("Backlash: {who} goes to {left} HP"),
            N_("{points} HP"),
            "harm",
            N_("{who} suffers the backlash"),
        ),
        "poison": Line(
            N_("Poison: {who} goes to {left} HP"),
            N_("{points} HP"),
            "harm",
            N_("{who} suffers from the poison"),
        ),
        "protects": told(N_("{who} steps in for {other}")),
        "finishes": told(N_("{who} gives {other} the coup de grâce")),
        "changes_place": Line(N_("{who} has a new place on the field")),  # `moves` tells how far
        "moves": told(N_("{who} moves {metres} m")),
        "minor_action": told(N_("{who}, minor action: {usage}")),
        "main_action": told(N_("{who}, main action: {usage}")),
        "ails": told(N_("{who} gets a condition: {ailment}"), tone="harm"),
        "cured": told(N_("{who}: “{ailment}” ends")),
        "skips": told(N_("{who} skips the turn: {ailment}")),
    },
    purposes={"threshold": N_("Threshold")},
    sources={
        "level": N_("Level"),
        "damage": N_("Damage"),
        "low_die": N_("Low die"),
        "ignored": N_("Defence ignored"),
    },
    namers={
        "characteristic": lambda id, _sheet: characteristic_name(id),
        "ability": lambda id, _sheet: ability_name(id),
        "ailment": lambda id, _sheet: ailment_name(id),
        "type": lambda id, _sheet: type_name(id),
        "usage": lambda id, _sheet: usage_name(id),
    },
    tactics={
        "plain": (N_("Everybody attacks the first enemy, with their first weapon."), _HABITS),
        "best": (
            N_("Everybody attacks whoever will fall soonest, in the way that deals the most damage."),
            _HABITS,
        ),
    },
)

"""Opposed d20 in words."""

from coema_desktop.i18n import N_
from coema_desktop.words import freeform
from coema_desktop.words.naming import Names
from coema_desktop.words.vocabulary import Line, Vocabulary, told

characteristic_name = Names(
    power=N_("Power"),
    speed=N_("Speed"),
    endurance=N_("Endurance"),
    aim=N_("Aim"),
    looks=N_("Looks"),
    soul=N_("Soul"),
)
kind_name = Names(melee=N_("Melee"), ranged=N_("Ranged"), power=N_("Supernatural"))
defence_name = Names(normal=N_("Defends"), stance=N_("Defensive stance"), absorb=N_("Absorbs"))
intent_name = Names(nonlethal=N_("Non-lethal"), lethal=N_("Lethal"), harmless=N_("Harmless"))
manoeuvre_name = Names(pin=N_("Pin"), disarm=N_("Disarm"), trip=N_("Trip"), push=N_("Push"), hurl=N_("Hurl"))
footwork_name = Names(close=N_("Close in"), back=N_("Back off"), circle=N_("Circle"))
mark_name = Names(
    disarmed=N_("Disarmed"),
    guarding=N_("On guard"),
    pinned=N_("Pinned"),
    prone=N_("Prone"),
    spent=N_("After a power"),
    sustaining=N_("Power kept up"),
)
difficulty_name = Names(
    routine=N_("Routine"),
    standard=N_("Standard"),
    complex=N_("Complex"),
    daring=N_("Daring"),
    superhuman=N_("Superhuman"),
)
deed_name = Names(
    check=N_("Check"),
    jump=N_("Long jump"),
    power=N_("Power, no target"),
    flee=N_("Flee"),
    pursue=N_("Pursue"),
    escape=N_("Break free"),
    stand=N_("Stand up"),
    recover=N_("Recover the weapon"),
    release=N_("Let the power go"),
    **{"pass": N_("Pass")},
)

_HABITS = N_(
    "Nobody tries a manoeuvre or a special defence. Only those whose last attack was lethal strike to kill."
)

VOCABULARY = freeform.VOCABULARY | Vocabulary(
    events={
        "touched": told(N_("{who} is touched, in training: it would be {points} HP")),
        "unaware": told(N_("{who} is caught off guard, and has no defence")),
        "guards": told(N_("{who} gives up the next attack")),
        "spent": Line(N_("{who} takes −5 on the next action"), tone="magic"),
        "power_works": told(N_("The power of {who} works"), N_("Success"), "good"),
        "power_fails": told(N_("The power of {who} fails")),
        "sustains": told(N_("{who} keeps the power up"), tone="magic"),
        "keeps_power": told(N_("{who} keeps the power up"), tone="magic"),
        "loses_power": told(N_("{who} loses the power"), tone="magic"),
        "release": told(N_("{who} lets the power go"), tone="magic"),
        "stand": told(N_("{who} stands up")),
        "pass": told(N_("{who} passes")),
        "recover": told(N_("{who} recovers the weapon")),
        "jumps": told(N_("{who} jumps {metres} m")),
        "escapes": told(N_("{who} breaks free")),
        "catches": told(N_("{who} catches up with {other}")),
        "pin": told(N_("{who} is held fast"), N_("Pinned"), "harm"),
        "disarm": told(N_("{who} loses the weapon"), N_("Disarmed"), "harm"),
        "trip": told(N_("{who} goes to the ground"), N_("Prone"), "harm"),
        "hurl": told(N_("{who} is thrown to the ground"), N_("Prone"), "harm"),
        "push": told(N_("{who} is pushed back")),
        "marked": told(N_("{who} gets a condition: {mark}")),
        "unmarked": told(N_("{who}: “{mark}” ends")),
    },
    purposes={
        "oppose": N_("Opposing roll"),
        "surprise": N_("Surprise"),
        "manoeuvre": N_("Manoeuvre"),
        "jump": N_("Long jump"),
        "escape": N_("Break free"),
        "hold": N_("Grip"),
        "flight": N_("Getaway"),
        "pursuit": N_("Pursuit"),
        "concentration": N_("Keeping the power up"),
    },
    sources={
        "doubled": N_("Die doubled"),
        "armour": N_("Armour"),
        "defence:absorb": N_("A quarter absorbed"),
    },
    namers={
        "characteristic": lambda id, _sheet: characteristic_name(id),
        "intent": lambda id, _sheet: intent_name(id),
        "manoeuvre": lambda id, _sheet: manoeuvre_name(id),
        "footwork": lambda id, _sheet: footwork_name(id),
        "mark": lambda id, _sheet: mark_name(id),
    },
    tactics={
        "plain": (
            N_("Everybody attacks the first enemy in melee, with their best skill and weapon."),
            _HABITS,
        ),
        "best": (
            N_("Everybody attacks whoever will fall soonest, in the way that deals the most damage."),
            _HABITS,
        ),
    },
)

"""What the foes of the freeform games are called, and how to play them. Each game gives them its numbers."""

from coema_desktop.i18n import N_, _, pgettext
from coema_desktop.words.naming import Names

thing_name = Names(
    axe=N_("Axe"),
    bite=N_("Bite"),
    bow=N_("Bow"),
    claws=N_("Claws"),
    club=N_("Club"),
    crossbow=N_("Crossbow"),
    dagger=N_("Dagger"),
    draught=N_("Healing draught"),
    fists=N_("Fists"),
    greatsword=N_("Greatsword"),
    lantern=N_("Lantern"),
    mace=N_("Mace"),
    rapier=N_("Rapier"),
    rope=N_("Rope"),
    spear=N_("Spear"),
    staff=N_("Staff"),
    sword=N_("Sword"),
    tusks=N_("Fangs"),
)


def foe_words() -> dict[str, tuple[str, str, str]]:
    """A family, a name and a description, by id."""
    people = {
        "pickpocket": (pgettext("creature", "Pickpocket"), _("Fights only when every door is shut.")),
        "thug": (pgettext("creature", "Thug"), _("Paid to frighten, and not paid enough to die.")),
        "watchman": (pgettext("creature", "Watchman"), _("Walks in pairs, and would rather make an arrest.")),
        "poacher": (pgettext("creature", "Poacher"), _("Shoots from the trees, and runs once found.")),
        "raider": (pgettext("creature", "Raider"), _("Charges whoever looks richest.")),
        "duellist": (pgettext("creature", "Duellist"), _("Picks one foe, and takes offence at a second.")),
        "veteran": (pgettext("creature", "Veteran"), _("Keeps a wall behind and lets the others tire.")),
        "sniper": (pgettext("creature", "Sharpshooter"), _("Has chosen the roof an hour before you came.")),
        "cultist": (pgettext("creature", "Cultist"), _("Feeble alone, but never alone and never afraid.")),
        "warlock": (pgettext("creature", "Warlock"), _("Stays behind the servants, and burns from afar.")),
        "warlord": (
            pgettext("creature", "Warlord"),
            _("A foe for a whole party. The band breaks without him."),
        ),
    }
    beasts = {
        "hound": (pgettext("creature", "War hound"), _("Goes for whoever runs.")),
        "wolf": (pgettext("creature", "Wolf"), _("The pack circles, and closes on the wounded.")),
        "boar": (pgettext("creature", "Boar"), _("One straight charge, then another.")),
        "bear": (pgettext("creature", "Bear"), _("Leaves in peace anybody who backs away from the den.")),
        "spider": (pgettext("creature", "Cave spider"), _("Drops on the last in the line.")),
    }
    monsters = {
        "skeleton": (pgettext("creature", "Skeleton"), _("Guards one door, and never follows beyond it.")),
        "ghoul": (pgettext("creature", "Ghoul"), _("Drags the fallen into the dark.")),
        "wraith": (pgettext("creature", "Wraith"), _("Hard to touch, and gone at dawn.")),
        "golem": (pgettext("creature", "Stone golem"), _("Slow enough to outrun, which is the wise plan.")),
        "drake": (pgettext("creature", "Drake"), _("The end of an adventure. It bargains when badly hurt.")),
    }
    families = {"people": people, "beasts": beasts, "monsters": monsters}
    return {id: (family, *words) for family, foes in families.items() for id, words in foes.items()}

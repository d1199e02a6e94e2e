"""What our creatures are called, and how to play them. Their numbers are in `catalogues/bestiary.json`."""

from coema_desktop.i18n import N_, _, pgettext
from coema_desktop.words.naming import Names

item_name = Names(arrows=N_("Arrows"), bolts=N_("Bolts"))


def creature_words() -> dict[str, tuple[str, str]]:
    """A name and a description, by id."""
    return {
        "guard": (pgettext("creature", "Guard"), _("Holds the gate, and shouts for help before drawing.")),
        "peasant": (pgettext("creature", "Peasant"), _("Brave only in a crowd. Runs at the first wound.")),
        "bandit": (
            pgettext("creature", "Bandit"),
            _("Throws the dagger from the bushes, then closes in. Wants purses, not lives."),
        ),
        "cutpurse": (pgettext("creature", "Cutpurse"), _("Strikes once to open a way out, and is gone.")),
        "archer": (pgettext("creature", "Archer"), _("Deadly at twenty metres, and anxious to stay there.")),
        "crossbowman": (
            pgettext("creature", "Crossbowman"),
            _("His bolts go through leather as if it were cloth."),
        ),
        "spearman": (
            pgettext("creature", "Spearman"),
            _("Stands in line behind a shield until the shield splits."),
        ),
        "mercenary": (
            pgettext("creature", "Mercenary"),
            _("A match for a new hero, and open to a better offer."),
        ),
        "captain": (pgettext("creature", "Captain"), _("While the captain stands, the guards do not run.")),
        "knight": (
            pgettext("creature", "Knight errant"),
            _("Iron from head to foot. It takes two heroes, or a spell."),
        ),
        "assassin": (
            pgettext("creature", "Assassin"),
            _("Goes for the head of whoever is looking the other way."),
        ),
        "hedge_mage": (
            pgettext("creature", "Hedge mage"),
            _("Raises a fog, puts the biggest foe to sleep and slips away."),
        ),
        "fire_mage": (
            pgettext("creature", "Fire mage"),
            _("Needs five rounds for a fireball, and guards to buy them."),
        ),
        "dog": (pgettext("creature", "Mastiff"), _("Barks first, then goes for the legs.")),
        "wolf": (pgettext("creature", "Wolf"), _("Hunts in a pack, picks the straggler and runs once hurt.")),
        "rat": (pgettext("creature", "Giant rat"), _("One is a nuisance. They never come in ones.")),
        "boar": (pgettext("creature", "Boar"), _("Charges at the legs. Its bristly hide counts as leather.")),
        "bear": (pgettext("creature", "Bear"), _("Claws, then hugs. It leaves alone whoever backs away.")),
        "panther": (
            pgettext("creature", "Panther"),
            _("Drops from a branch, and is often quick enough to strike twice."),
        ),
        "horse": (pgettext("creature", "Warhorse"), _("Kicks and bites whoever comes near its rider.")),
        "python": (pgettext("creature", "Python"), _("Grapples, and squeezes until its prey stops moving.")),
        "viper": (
            pgettext("creature", "Viper"),
            _("Its bite calls for resist poison at 16, or −3 to every roll for an hour."),
        ),
        "eagle": (pgettext("creature", "Eagle"), _("Dives at the head, then climbs out of reach.")),
        "goblin": (pgettext("creature", "Goblin"), _("Attacks three against one, or not at all.")),
        "orc": (pgettext("creature", "Orc"), _("Seeks out the strongest foe, to be seen doing it.")),
        "skeleton": (
            pgettext("creature", "Skeleton"),
            _("Brittle and tireless. It never flees and never bleeds."),
        ),
        "troll": (
            pgettext("creature", "Troll"),
            _("Slow enough to be struck twice, and tough enough not to mind."),
        ),
        "harpy": (
            pgettext("creature", "Harpy"),
            _("Snatches what shines, and rakes whoever holds on to it."),
        ),
        "wyvern": (
            pgettext("creature", "Wyvern"),
            _("A fight for a whole party. With a wing hurt it cannot fly."),
        ),
        "marsh_wyrm": (
            pgettext("creature", "Marsh wyrm"),
            _("Lies like a log at the ford, and drags its prey under."),
        ),
    }

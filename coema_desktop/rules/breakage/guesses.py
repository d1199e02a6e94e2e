"""What a thing's name gives away, in English or Italian, so that the master need not type it."""

import re
from functools import lru_cache
from typing import NamedTuple

from coema_desktop.rules.breakage_tables import Location


class Guess(NamedTuple):
    material: str
    location: Location = "back"
    container: str = ""


_GUESSES = {
    Guess("leather", "back", "backpack"): "backpack pack rucksack zaino bisaccia",
    Guess("cloth", "back", "sack"): "sack bag sacco sacca",
    Guess("leather", "waist", "pouch"): "pouch purse borsa borsello scarsella",
    Guess("leather", "back", "quiver"): "quiver faretra",
    Guess("bone", "waist", "case"): "case astuccio custodia",
    Guess("wood", "back", "box"): "box scatola cassetta",
    Guess("metal", "back", "coffer"): "coffer scrigno cofanetto",
    Guess("rope"): "rope net corda corde fune rete",
    Guess("paper"): "scroll book spellbook map letter paper parchment pergamena pergamene libro libri "
    "grimorio mappa lettera carta",
    Guess("glass", "waist"): "potion vial flask pozione pozioni fiala fiale ampolla boccetta",
    Guess("glass"): "lantern mirror bottle ink lanterna specchio bottiglia inchiostro",
    Guess("pottery"): "jar jug oil vaso brocca anfora olio",
    Guess("cloth", "torso"): "cloak robe clothes mantello veste vesti abito tunica",
    Guess("cloth"): "blanket bedroll tent bandage ration herb coperta giaciglio tenda bende razione razioni "
    "erbe",
    Guess("leather", "waist"): "waterskin belt whip sling otre borraccia cintura frusta fionda",
    Guess("leather", "right_leg"): "boots stivali",
    Guess("metal", "neck"): "amulet necklace pendant amuleto collana ciondolo talismano medaglione",
    Guess("metal", "right_arm"): "ring bracelet anello bracciale",
    Guess("metal", "head"): "helm helmet crown elmo corona",
    Guess("metal", "waist"): "key lockpick knife dagger sword flint chiave chiavi grimaldello grimaldelli "
    "coltello pugnale spada acciarino",
    Guess("metal"): "chain hook pot tool crowbar catena rampino pentola attrezzi chiodi",
    Guess("wood", "waist"): "wand club bacchetta clava randello",
    Guess("wood"): "torch torches arrow bolt bow longbow crossbow staff spear shield torcia torce frecce "
    "dardi quadrelli arco balestra bastone lancia scudo",
    Guess("stone", "waist"): "gem stone whetstone gemma gemme pietra cote",
    Guess("bone", "waist"): "horn dice corno dadi",
}
_BY_WORD = {word: found for found, words in _GUESSES.items() for word in words.split()}
_STATED = {
    word: material
    for material, words in {
        "metal": "iron steel silver gold bronze ferro acciaio argento oro bronzo",
        "wood": "wood wooden legno",
        "leather": "leather cuoio pelle",
        "glass": "glass crystal vetro cristallo",
        "bone": "bone ivory osso avorio",
    }.items()
    for word in words.split()
}


@lru_cache(maxsize=1024)
def guess(name: str) -> Guess | None:
    words = re.findall(r"\w+", name.casefold())
    known = [_BY_WORD[form] for word in words for form in (word, word.removesuffix("s")) if form in _BY_WORD]
    # A scroll case is a case, whichever word comes first.
    found = next((each for each in known if each.container), known[0] if known else None)
    stated = next((_STATED[word] for word in words if word in _STATED), None)
    return (found or Guess(stated))._replace(material=stated) if stated else found

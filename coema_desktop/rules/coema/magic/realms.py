"""How a mage grows: realms, spells, and a mentor's initiation."""

from dataclasses import replace

from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.spells import RING, STARTING_SPELLS, Element, Realm, Spell
from coema_desktop.rules.refusal import Forbidden

STEP = 5  # ranks of spellcasting that open a realm, or allow an initiation
RIVALS: dict[Realm, Realm] = {"light": "shadow", "shadow": "light"}


def starting_rank(sheet: Character) -> int:
    """Whoever took up magic after creation started from its first rank."""
    first_profession = (*sheet.former_professions, sheet.profession)[0]
    return max(1, sheet.skills.get("spellcasting", 0) + first_profession.gifts.count("spellcasting"))


def elements_of(sheet: Character) -> list[Element]:
    return [element for element in RING if element in sheet.realms]


def opposite(element: Element) -> Element:
    return RING[RING.index(element) - 2]


def rank_for_next_element(sheet: Character) -> int:
    held = len(elements_of(sheet))
    return starting_rank(sheet) + STEP * held if held else 1


def rank_for_summoning(sheet: Character) -> int:
    return starting_rank(sheet) + STEP


def rank_refusal(sheet: Character, needed: int) -> Forbidden | None:
    rank = sheet.rank("spellcasting").total
    if rank < needed:
        return Forbidden("It takes spellcasting {needed}; the sheet has {rank}", needed=needed, rank=rank)
    return None


def realm_refusal(sheet: Character, realm: Realm) -> Forbidden | None:
    """Shadow needs nothing more than the master's word."""
    held = elements_of(sheet)
    if realm in sheet.realms:
        return Forbidden("This realm is already open")
    if RIVALS.get(realm) in sheet.realms:
        return Forbidden("{realm} shuts it out for good", realm=RIVALS[realm])
    if realm == "light" and len(held) < len(RING):
        return Forbidden("It takes all four elements")
    if realm in RIVALS:
        return rank_refusal(sheet, 1)
    if [opposite(element) for element in held] == [realm]:
        return Forbidden("It borders on no realm that is open")
    return rank_refusal(sheet, rank_for_next_element(sheet))


def with_realm(sheet: Character, realm: Realm) -> Character:
    """Only the first element comes with its starting spells."""
    if refusal := realm_refusal(sheet, realm):
        raise refusal
    taught = () if elements_of(sheet) else STARTING_SPELLS.get(realm, ())
    spells = tuple(dict.fromkeys((*sheet.spells, *taught)))
    return replace(sheet, realms=(*sheet.realms, realm), spells=spells)


def learning_refusal(sheet: Character, spell: Spell) -> Forbidden | None:
    if spell.name in sheet.spells:
        return Forbidden("{spell} is already on the sheet", spell=spell.name)
    if spell.realm not in sheet.realms:
        return Forbidden("It takes a realm that is not open: {realm}", realm=spell.realm)
    return None


def with_spell(sheet: Character, spell: Spell) -> Character:
    if refusal := learning_refusal(sheet, spell):
        raise refusal
    own = () if spell.name in sheet.known_spells else (spell,)
    return replace(sheet, spells=(*sheet.spells, spell.name), custom_spells=(*sheet.custom_spells, *own))


def initiation_refusal(sheet: Character) -> Forbidden | None:
    if sheet.initiated:
        return Forbidden("The initiation has already taken place")
    return rank_refusal(sheet, rank_for_summoning(sheet))


def initiated(sheet: Character) -> Character:
    if refusal := initiation_refusal(sheet):
        raise refusal
    return replace(sheet, initiated=True)

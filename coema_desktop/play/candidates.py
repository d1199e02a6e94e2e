"""Who may join a fight, found from a few typed letters."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from coema_desktop.play import bestiary, characters, parties
from coema_desktop.play.arrivals import Arrival
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.operation import CHARACTER, searchable
from coema_desktop.rules.fight import FOES, PARTY
from coema_desktop.rules.master import Arrange

MOST_COPIES = 99
_OWN_DICE = "arrivals.real_dice"  # the setting that lists the characters whose players roll for themselves
_APP_DICE = "arrivals.app_dice"  # and those who have since gone back to the application's

Source = Literal["party", "character", "creature"]


class Candidate(NamedTuple):
    source: Source
    key: int | str
    name: str
    family: str = ""


def split_count(typed: str) -> tuple[int, str]:
    """“4 gua”, “4x gua” and “gua x4” all ask for four."""
    found = re.fullmatch(r"\s*(?P<count>[0-9]{1,6})(?:\s*[x×]\s+|\s*)(?P<words>.*)", typed) or re.fullmatch(
        r"(?P<words>.*)\s[x×](?P<count>[0-9]{1,6})\s*", typed
    )
    if not found:
        return 1, typed.strip()
    return max(1, min(MOST_COPIES, int(found["count"]))), found["words"].strip()


def search(desk: Desk, system: str, words: str) -> list[Candidate]:
    """The likeliest first. A plural such as “wolves” or “lupi” is cut back until it matches."""
    for end in range(len(words), min(len(words), max(3, len(words) - 3)) - 1, -1):
        stem = searchable(words[:end])
        if found := list(_matching(desk, system, stem)):
            return sorted(found, key=lambda each: _distance(searchable(each.name), stem)) if stem else found
    return []


def _matching(desk: Desk, system: str, words: str) -> Iterator[Candidate]:
    for row in desk.rows(parties.PARTY, words):
        if row.system == system:
            yield Candidate("party", row.id, row.name)
    for row in sorted(desk.rows(CHARACTER, words), key=lambda row: row.kind != "pc"):
        if row.system == system:
            yield Candidate("character", row.id, row.name, row.kind)
    for creature in bestiary.listing(desk, words, system):
        yield Candidate("creature", *creature)


def _distance(name: str, words: str) -> tuple[bool, bool, bool, int]:
    return not name.startswith(words), f" {words}" not in f" {name}", words not in name, len(name)


def members(desk: Desk, system: str, party: int) -> list[Candidate]:
    """Those of a party who are still in the library, and play by these rules."""
    rows = {row.id: row for row in desk.rows(CHARACTER) if row.system == system}
    listed = parties.load(desk, party).members
    return [Candidate("character", id, rows[id].name, rows[id].kind) for id in listed if id in rows]


def busy_in(encounter: Encounter, character: int) -> str:
    """The name of another running fight that has this character."""
    fight = characters.fight_of(encounter.desk, character)
    return fight.name if fight and fight.id != encounter.id else ""


def must_be_copy(encounter: Encounter, character: int) -> bool:
    """A prepared encounter may wait for a character; a running one cannot share it."""
    return encounter.phase != "prepared" and bool(busy_in(encounter, character))


def arrival_of(encounter: Encounter, candidate: Candidate, copies: int = 1) -> Arrival:
    """A character or a creature, as it arrives unless the master says otherwise."""
    desk, key = encounter.desk, candidate.key
    if candidate.source == "creature" or isinstance(key, str):
        return Arrival(bestiary.load(desk, key), FOES, copies)
    sheet = characters.load(desk, key)
    linked = copies == 1 and not must_be_copy(encounter, key)
    side = PARTY if sheet.kind == "pc" else FOES
    return Arrival(sheet, side, copies, key if linked else None, real_dice=key in desk.setting(_OWN_DICE, []))


def remember_dice(desk: Desk, arrivals: list[Arrival]) -> None:
    remember_dice_of(desk, {each.character: each.real_dice for each in arrivals if each.character})


def remember_dice_of(desk: Desk, real_by_character: dict[int, bool]) -> None:
    """A player who rolled real dice tonight will want to next time."""
    for key, kind in ((_OWN_DICE, True), (_APP_DICE, False)):
        before = set(desk.setting(key, []))
        after = (before - real_by_character.keys()) | {
            id for id, real in real_by_character.items() if real == kind
        }
        if after != before:
            desk.set_setting(key, sorted(after))


def recall_dice(encounter: Encounter) -> None:
    """Gives a prepared encounter's characters the dice that were last chosen for them."""
    if encounter.phase != "prepared":
        return
    changes = []
    for key, real in ((_OWN_DICE, True), (_APP_DICE, False)):
        chosen = encounter.desk.setting(key, [])
        linked = (id for id, record in encounter.links.items() if record in chosen)
        if who := tuple(id for id in linked if encounter.fight[id].real_dice != real):
            changes.append(Arrange(on=who, real_dice=real))
    if changes:
        encounter.perform_all(changes)

"""What CoeMa gives to a library."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from coema_desktop.formats.adventures import AdventureFile, Line
from coema_desktop.formats.codec import Json
from coema_desktop.formats.coema.house import House, read_house, write_house
from coema_desktop.formats.place import NOWHERE, Place
from coema_desktop.i18n import N_, _, language
from coema_desktop.play.coema import samples
from coema_desktop.play.coema.campaign import diary
from coema_desktop.play.coema.creatures import catalogue
from coema_desktop.play.coema.house.rules import HOUSE_RULES, embed, house_rules
from coema_desktop.play.coema.house.sharing import export_house, import_house
from coema_desktop.play.desk import Desk
from coema_desktop.play.game import Cast, Creature, GamePlay, Looks, Shared
from coema_desktop.play.operation import Operation, document_of
from coema_desktop.play.parties import Party
from coema_desktop.play.record_type import RecordType
from coema_desktop.rules.action import Action
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.campaign.adventure import BeginAdventure
from coema_desktop.rules.coema.campaign.by_hand import with_edits_noted
from coema_desktop.rules.coema.campaign.rest import PassTime
from coema_desktop.rules.coema.character import Character, Reputation
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played
from coema_desktop.storage.tables import Record
from coema_desktop.words.coema.names import ritual_progress, state_name
from coema_desktop.words.naming import dotted

if TYPE_CHECKING:
    from coema_desktop.play.solo.playbook import Playbook


def _check_house(_operation: Operation, record: Record) -> None:
    read_house(document_of(record), stored=True)


def _fold_in_house(operation: Operation, theirs: Record, _mine: Record) -> None:
    import_house(operation, document_of(theirs), NOWHERE)


class CoemaPlay(GamePlay):
    def playbook(self, desk: Desk) -> "Playbook":
        from coema_desktop.play.coema.playbook.book import CoemaPlaybook

        return CoemaPlaybook()

    def samples(self) -> Cast:
        return samples

    def record_types(self) -> tuple[RecordType, ...]:
        return (RecordType(HOUSE_RULES, N_("House rules"), _check_house, fold_in=_fold_in_house),)

    def creatures(self) -> dict[str, Creature]:
        return catalogue(language())

    def search_words(self, creature: Character) -> str:
        return _("mage wizard") if creature.spells else ""

    def new_creature(self, name: str) -> Character:
        return Character(name=name, kind="npc", characteristics=dict.fromkeys(CHARACTERISTICS, 6))

    def with_house_rules(self, desk: Desk, sheet: Character) -> Character:
        return embed(sheet, house_rules(desk))

    def import_house(self, operation: Operation, document: Json, place: Place, update: bool) -> Shared:
        return import_house(operation, document, place, update)

    def export_house(self, desk: Desk, creatures: Collection[str]) -> Json | None:
        house = read_house(export_house(desk))
        house = replace(house, creatures=tuple(each for each in house.creatures if each.uid in creatures))
        return None if house == House() else write_house(house)

    def diary_of_edit(self, before: Character, after: Character) -> list[Line]:
        return diary.of_edit(before, after)

    def diary_of_action(self, played: Played, fight: AnyFight) -> list[Line]:
        return diary.of_action(played, fight)

    def diary_of_check(self, played: Played, fight: AnyFight) -> list[Line]:
        return diary.of_check(played, fight)

    def reputation(self, sheet: Character) -> tuple[Reputation, ...]:
        return sheet.reputation

    def sample_adventure(self, desk: Desk) -> AdventureFile:
        from coema_desktop.play.coema.sample_adventure import story  # it loads Pillow

        return story.adventure(desk)

    def party_after(self, party: Party, action: Action) -> Party:
        if isinstance(action, PassTime):
            return super().party_after(party, action)
        if isinstance(action, BeginAdventure):
            return replace(party, adventure=action.name, day=1, minutes=0)
        return replace(party, adventure="")

    def with_edits_noted(
        self, ours: Character, merged: Character, written: Character, edited: Character
    ) -> Character:
        return with_edits_noted(ours, merged, written, edited, date.today().isoformat())

    def looks(self, combatant: Figure) -> Looks:
        sheet = combatant.sheet
        numbers = _("{points}/{maximum} HP · VOL {will}").format(
            points=sum(map(combatant.points, PARTS)),
            maximum=sum(sheet.hit_points.values()),
            will=combatant.undrained("VOL"),
        )
        numbers = dotted(numbers, ritual_progress(combatant))
        parts = {part: (combatant.part_state(part), sheet.armour.get(part)) for part in PARTS}
        state = "" if combatant.status == "able" else state_name(combatant)
        return Looks(state, numbers, sheet.outline, parts)


GAME = CoemaPlay()

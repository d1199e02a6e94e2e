"""The library's one draft: saved at every change, with an undo of its own."""

from dataclasses import replace
from typing import Any

from coema_desktop.errors import UserError
from coema_desktop.i18n import LANGUAGES, _, speaking
from coema_desktop.play import characters
from coema_desktop.play.coema.creation.draft import STEPS, Draft, Step, read_draft, tidied, write_draft
from coema_desktop.play.coema.creation.faults import fault
from coema_desktop.play.coema.creation.history import DraftHistory
from coema_desktop.play.coema.house.rules import House, defaults, embed, house_rules
from coema_desktop.play.desk import Desk
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import Race

DRAFT = "wizard.draft"


class Workbench:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._history = DraftHistory[Draft]()
        self.unsaved = ""  # why the last change did not reach the disk
        self.unreadable = ""  # why the stored draft could not be taken up
        self.draft = Draft()
        try:
            if document := desk.setting(DRAFT):
                self.draft = read_draft(document)
        except UserError as error:
            self.unreadable = str(error)
        self.read_house()

    def read_house(self) -> None:
        self.house = house_rules(self._desk)
        self.draft = self._housed(self.draft)

    @property
    def sheet(self) -> Character:
        return self.draft.sheet

    @property
    def offered(self) -> Character:
        """The sheet, knowing every skill and weapon that it may choose."""
        skills, weapons = self.house.skills, self.house.weapons
        sheet = self.sheet
        return replace(
            sheet, custom_skills=skills + sheet.custom_skills, custom_weapons=weapons + sheet.custom_weapons
        )

    @property
    def race(self) -> Race:
        name = self.sheet.profile.race
        return next((race for race in self.house.races if race.name == name), Race(name))

    def fault(self, step: Step) -> str:
        return fault(step, self.sheet, self.race)

    def faults(self) -> dict[Step, str]:
        return {step: found for step in STEPS if (found := self.fault(step))}

    def can_go(self, step: Step) -> bool:
        return self.draft.has_reached(step) or not any(map(self.fault, STEPS[: STEPS.index(step)]))

    def go(self, step: Step) -> None:
        self._history.stop_merging()
        self._keep(self.draft.at(step))

    def put(self, draft: Draft, label: str = "", merge: object = None) -> None:
        draft = self._housed(draft)
        if draft != self.draft:
            self._history.note(self.draft, label, merge)
            self._keep(draft)

    def edit(self, merge: object = None, **changes: Any) -> None:
        self.put(replace(self.draft, sheet=replace(self.sheet, **changes)), merge=merge)

    def discard(self) -> None:
        self.put(Draft(), _("Discard the draft"))

    def last_change(self, redo: bool = False) -> str:
        return self._history.last_change(redo)

    def turn_back(self, redo: bool = False) -> None:
        if draft := self._history.turn_back(self.draft, redo):
            if not draft.is_blank:  # the steps already seen stay open
                draft = draft.at(self.draft.reached).at(draft.step)
            self._keep(self._housed(draft))

    def finished(self) -> Character:
        return self._housed(replace(self.draft, sheet=tidied(self.sheet))).sheet

    def create(self) -> int:
        for found in self.faults().values():
            raise UserError(found)
        id = characters.create(self._desk, self.finished())
        self._history = DraftHistory()
        self._keep(Draft())
        return id

    def _keep(self, draft: Draft) -> None:
        self.draft, self.unsaved = draft, ""
        try:
            self._desk.set_setting(DRAFT, None if draft.is_blank else write_draft(draft))
        except UserError as error:
            self.unsaved = str(error)

    def _housed(self, draft: Draft) -> Draft:
        """With the house's present definitions of what it uses. One that the house has dropped stays."""
        sheet, house = draft.sheet, self.house
        skills, weapons = ({each.name for each in topic} for topic in (house.skills, house.weapons))
        bare = replace(
            sheet,
            profile=replace(sheet.profile, race=_translated_race(sheet.profile.race, house)),
            custom_skills=tuple(each for each in sheet.custom_skills if each.name not in skills),
            custom_weapons=tuple(each for each in sheet.custom_weapons if each.name not in weapons),
        )
        housed = embed(bare, house)
        # The master may have changed a weapon's class, and so the name of its skill.
        if not housed.known_skills.keys() >= {*housed.skills, *housed.gifts}:
            housed = embed(replace(bare, custom_weapons=sheet.custom_weapons), house)
        return replace(draft, sheet=housed)


def _translated_race(name: str, house: House) -> str:
    """An example race keeps its limits when the language changes under a draft."""
    if name and all(race.name != name for race in house.races):
        for code in LANGUAGES:
            with speaking(code):
                foreign = defaults().races
            for theirs, ours in zip(foreign, defaults().races, strict=True):
                if theirs.name == name:
                    return ours.name
    return name

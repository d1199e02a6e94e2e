"""A character in the making, which may break the rules for as long as it is unfinished."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from coema_desktop.formats.codec import Reading, encode
from coema_desktop.formats.scalars import clean_text
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import is_mage
from coema_desktop.rules.coema.spells import STARTING_SPELLS
from coema_desktop.rules.coema.system import COEMA

Step = Literal["profile", "characteristics", "profession", "skills", "magic", "equipment", "summary"]
STEPS: tuple[Step, ...] = get_args(Step)
OPENING_SCORE = 5  # near enough to any likely value, with points still to place


def blank_sheet() -> Character:
    return Character(name="", characteristics=dict.fromkeys(CHARACTERISTICS, OPENING_SCORE))


@dataclass(frozen=True)
class Draft:
    sheet: Character = field(default_factory=blank_sheet)
    step: Step = "profile"
    reached: Step = "profile"
    archetype: str = ""
    # What the player did not choose, and the next ready-made character may therefore replace.
    made_up_name: str = ""
    made_up_race: str = ""

    def at(self, step: Step) -> "Draft":
        return replace(self, step=step, reached=max(step, self.reached, key=STEPS.index))

    def has_reached(self, step: Step) -> bool:
        return STEPS.index(step) <= STEPS.index(self.reached)

    @property
    def is_blank(self) -> bool:
        return self.sheet == blank_sheet()


def tidied(sheet: Character) -> Character:
    """Without what a draft keeps only in case the player changes their mind."""
    realms = sheet.realms if is_mage(sheet) else ()
    return replace(
        sheet,
        name=clean_text(sheet.name),
        skills={name: points for name, points in sheet.skills.items() if points},
        realms=realms,
        spells=tuple(spell for realm in realms for spell in STARTING_SPELLS.get(realm, ())),
        items=tuple(item for item in sheet.items if clean_text(item.name)),
    )


def write_draft(draft: Draft) -> dict[str, Any]:
    # The reader refuses a nameless sheet, so the name travels beside it.
    return {"name": draft.sheet.name, "draft": encode(replace(draft, sheet=replace(draft.sheet, name="?")))}


@dataclass(frozen=True)
class _Stored:
    draft: Draft
    name: str = ""


def read_draft(document: Any) -> Draft:
    stored = Reading(COEMA, stored=True).read(_Stored, document)
    return replace(stored.draft, sheet=replace(stored.draft.sheet, name=stored.name))

"""A character typed in from paper: the text of each field, and the sheet that it makes."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play.coema.house.rules import House, embed
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import MOST_MARKS, Character, Profession, Profile
from coema_desktop.rules.coema.creation import GIFTS, with_advance, within_budgets
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.magic.realms import STEP, elements_of, starting_rank
from coema_desktop.rules.coema.skills import GROUPS, SKILLS, Skill, is_melee, melee_skill
from coema_desktop.rules.coema.spells import REALMS
from coema_desktop.rules.coema.wounds import with_points
from coema_desktop.words.body import part_name
from coema_desktop.words.coema import names
from coema_desktop.words.coema.catalogue.gear import gear_named
from coema_desktop.words.coema.mending import mends
from coema_desktop.words.coema.spelling import Namer, id_begun, skill_named
from coema_desktop.words.numbers import parse_number

# By the key of each field: `name`, `FOR`, `skill/riding`, `lost/head`, `item/0/kg`.
Transcript = Mapping[str, str]
FIXED_SKILLS = [id for id in SKILLS if not is_melee(id)]
_TOTAL = re.compile(r"([0-9]{1,3})([*xX ]*)")  # * for the profession's point, x for each mark


class Problem(NamedTuple):
    key: str
    warning: str
    remedy: str
    blocks: bool = True  # something typed would be lost


def line_count(typed: Transcript, kind: str) -> int:
    """Up to the last line of a list that has a name."""
    named = (re.fullmatch(rf"{kind}/([0-9]{{1,3}})/name", key) for key, text in typed.items() if text.strip())
    return max((int(found[1]) + 1 for found in named if found), default=0)


class Transcription:
    def __init__(self, typed: Transcript, house: House) -> None:
        self._typed, self._house = typed, house
        self.problems: list[Problem] = []
        self.spelled: dict[str, str] = {}  # the names that were understood, in full
        self.settled: dict[str, str] = {}  # fields that are not the typist's to choose
        if not self._text("name"):
            self._refuse("name", _("The name is missing"), _("Type the character’s name."))
        sheet = Character(
            name=self._text("name"),
            characteristics={id: self._whole(id, names.characteristic_name(id)) for id in CHARACTERISTICS},
            profile=Profile(**self._profile()),
            notes=clean_text(typed.get("notes", ""), paragraphs=True),
        )
        if empty := [id for id in CHARACTERISTICS if not self._text(id)]:
            self._refuse(
                empty[0],
                _("Missing: {names}").format(names=", ".join(empty)),
                _("Type all five characteristics."),
            )
        self.sheet = self._wounded(self._skilled(self._equipped(self._with_magic(sheet))))
        if not empty:
            self.problems += map(self._warning, mends(self.sheet, house.races))

    @property
    def refusal(self) -> Problem | None:
        return next((problem for problem in self.problems if problem.blocks), None)

    def _warning(self, mend: tuple[str, str, str]) -> Problem:
        where, warning, remedy = mend
        if where == "profession":
            remedy = _("Put a * after the totals of exactly three skills, or of none.")
        return Problem(where, warning, remedy, blocks=False)

    def _refuse(self, key: str, warning: str, remedy: str) -> None:
        self.problems.append(Problem(key, warning, remedy))

    def _unreadable(self, key: str, name: str, remedy: str) -> None:
        self._refuse(
            key, _("{name}: “{text}” cannot be read").format(name=name, text=self._text(key)), remedy
        )

    def _text(self, key: str) -> str:
        return clean_text(self._typed.get(key, ""))

    def _whole(self, key: str, name: str, blank: int = 0) -> int:
        if re.fullmatch("[0-9]{1,4}", text := self._text(key)):
            return int(text)
        if text:
            self._unreadable(key, name, _("Type a whole number, such as 7."))
        return blank

    def _amount(self, key: str, name: str) -> float:
        if re.fullmatch("[0-9]{1,6}([.,][0-9]*)?|[.,][0-9]+", text := self._text(key)):
            return parse_number(text)
        if text:
            self._unreadable(key, name, _("Type a number, such as 1.5."))
        return 0

    def _lines(self, kind: str) -> Iterator[str]:
        keys = (f"{kind}/{place}" for place in range(line_count(self._typed, kind)))
        return (key for key in keys if self._text(f"{key}/name"))

    def _listed(self, key: str, ids: Collection[str], name_of: Namer) -> tuple[Any, ...]:
        """Names between commas, each of which may be cut short."""
        words = [word.strip() for word in re.split("[,;]", self._text(key)) if word.strip()]
        found = [id_begun(word, ids, name_of) for word in words]
        for word in (word for word, id in zip(words, found, strict=True) if not id):
            told = _("Use one of these, or add yours to the house rules first: {names}.")
            self._refuse(
                key,
                _("“{name}” is not known").format(name=word),
                told.format(names=", ".join(sorted(map(name_of, ids)))),
            )
        self.spelled[key] = ", ".join(
            name_of(id) if id else word for word, id in zip(words, found, strict=True)
        )
        return tuple(filter(None, found))

    def _profile(self) -> dict[str, Any]:
        words = {key: self._text(key) for key in ("race", "looks", "temperament", "player")}
        return words | {key: self._text(key) or None for key in ("height", "weight")}

    def _with_magic(self, sheet: Character) -> Character:
        known = self._house.on("spells")
        spells = tuple(dict.fromkeys(self._listed("spells", known, names.spell_name)))
        realms = (*self._listed("realms", REALMS, names.realm_name), *(known[id].realm for id in spells))
        return replace(sheet, spells=spells, realms=tuple(dict.fromkeys(realms)))

    def _equipped(self, sheet: Character) -> Character:
        chosen: Mapping[str, Any] = self._typed
        return replace(
            sheet,
            weapons=self._listed("weapons", self._house.on("weapons"), names.weapon_name),
            shield=chosen.get("shield") or None,
            armour={part: worn for part in PARTS if (worn := chosen.get(f"armour/{part}"))},
            items=tuple(map(self._item, self._lines("item"))),
            gold=self._amount("gold", _("Gold coins")),
            reserve=self._whole("reserve", _("Reserve points")),
        )

    def _item(self, line: str) -> Item:
        """Paper gives the weight of the whole line. Without one, ordinary gear has its own."""
        name = self._text(f"{line}/name")
        count = self._whole(f"{line}/count", name, 1)
        item = replace(gear_named(name) or Item(name), name=name, count=count)
        if self._text(f"{line}/kg"):
            return replace(item, kg=round(self._amount(f"{line}/kg", name) / max(1, count), 4))
        return item

    def _wounded(self, sheet: Character) -> Character:
        for part in PARTS:
            key, most = f"lost/{part}", sheet.hit_points[part]
            if (lost := self._whole(key, part_name(part))) > most:
                warning = _("{part} has only {points} to lose").format(part=part_name(part), points=most)
                self._refuse(key, warning, _("Type the points lost, or correct COS."))
            elif lost:
                sheet = with_points(sheet, part, most - lost)
        return sheet

    def _skill_fields(self, own: list[Skill]) -> Iterator[tuple[str, str]]:
        """Each skill, with the key of its total. Those that nobody has defined are added to `own`."""
        weapons = {id: weapon for id, weapon in self._house.on("weapons").items() if weapon.is_melee}
        known = self._house.on("skills") | {each.skill: melee_skill(each.skill) for each in weapons.values()}
        for line in self._lines("melee"):
            for id in self._listed(f"{line}/name", weapons, names.weapon_name):
                yield weapons[id].skill, f"{line}/total"
        yield from ((id, f"skill/{id}") for id in FIXED_SKILLS)
        for line in self._lines("own"):
            name = self._text(f"{line}/name")
            if skill := skill_named(name, known):
                self.spelled[f"{line}/name"] = names.skill_name(skill)
                self.settled[f"{line}/group"] = known[skill].group
            else:
                own.append(
                    Skill(name, next((g for g in GROUPS if g == self._text(f"{line}/group")), GROUPS[-1]))
                )
            yield skill or name, f"{line}/total"

    def _skilled(self, sheet: Character) -> Character:
        own: list[Skill] = []
        bought: dict[str, int] = {}
        marks: dict[str, int] = {}
        gifts: list[str] = []
        for skill, key in self._skill_fields(own):
            name, total = names.skill_name(skill), _TOTAL.fullmatch(self._text(key))
            if not self._text(key):
                continue
            if not total or total[2].lower().count("x") > MOST_MARKS or int(total[1]) < total[2].count("*"):
                told = _(
                    "Type the total, then * if it includes the profession’s point, "
                    "and an x for each mark: 7*xx."
                )
                self._unreadable(key, name, told)
            elif skill in bought:
                self._refuse(
                    key, _("{name} is there twice").format(name=name), _("Empty one of the two totals.")
                )
            else:
                gifts += [skill] * total[2].count("*")
                bought[skill], marks[skill] = int(total[1]) - total[2].count("*"), total[2].lower().count("x")
        *former, present = _professions(self._text("profession"), gifts)
        sheet = replace(
            sheet,
            skills={skill: points for skill, points in bought.items() if points},
            marks={skill: count for skill, count in marks.items() if count},
            profession=present,
            former_professions=tuple(former),
            custom_skills=tuple(own),
        )
        return within_budgets(_with_realms_earned(embed(sheet, self._house)))


def _professions(name: str, gifts: list[str]) -> list[Profession]:
    """Six or nine points come from as many threes as the character has had professions."""
    jobs = max(1, len(gifts) // GIFTS) if len(gifts) % GIFTS == 0 else 1
    return [Profession(name if n == jobs - 1 else "", tuple(gifts[n::jobs])) for n in range(jobs)]


def _with_realms_earned(sheet: Character) -> Character:
    """Each element after the first was opened by advances in spellcasting."""
    earned = STEP * max(0, len(elements_of(sheet)) - 1)
    return with_advance(
        sheet, "spellcasting", min(earned, starting_rank(sheet) - 1, sheet.skills.get("spellcasting", 0))
    )

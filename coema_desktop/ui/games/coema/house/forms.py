"""The fields of each kind of house rule."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from PySide6.QtWidgets import QGridLayout, QWidget

from coema_desktop.formats.coema.house import House, Topic
from coema_desktop.i18n import N_, _
from coema_desktop.play.coema.house.faults import skills_of
from coema_desktop.rules.coema.body import CHARACTERISTICS, Characteristic
from coema_desktop.rules.coema.character import Profession
from coema_desktop.rules.coema.creation import GIFTS, HIGHEST, LOWEST, POINTS, Race
from coema_desktop.rules.coema.gear import STRIKES, WEAPONS, Weapon, WeaponClass
from coema_desktop.rules.coema.skills import TAGS, Skill
from coema_desktop.rules.coema.spells import EASIEST_SPELL, REALMS, Effect, Spell
from coema_desktop.ui.games.coema.sheet.magic import HARDEST_SPELL
from coema_desktop.ui.games.coema.sheet.options import group_options
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    ChoiceGroup,
    Combo,
    DecimalField,
    Option,
    Stepper,
    TextArea,
    captioned,
    column,
    holder,
    label,
    row,
)
from coema_desktop.words.coema import names
from coema_desktop.words.naming import Names

Edit = Callable[[Callable[[Any], Any]], None]

_effect_name = Names(
    narrated=N_("As the master tells it"),
    shock=N_("Like Shock"),
    healing=N_("Like Healing"),
    sleep=N_("Like Sleep"),
    fireball=N_("Like Fireball"),
)


class HouseRuleForm(QWidget):
    def __init__(self, edit: Edit) -> None:
        super().__init__()
        self._edit = edit

    def show_definition(self, definition: Any, house: House) -> None:
        raise NotImplementedError

    def _setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: self._edit(lambda definition: replace(definition, **{field: value}))

    def _checks(self, field: str, ids: Sequence[str], name: Callable[[str], str]) -> dict[str, Check]:
        """A box for each id that a tuple field may hold."""
        checks, setter = {id: Check(name(id).capitalize()) for id in ids}, self._setter(field)
        for check in checks.values():
            check.changed.connect(lambda _on: setter(tuple(id for id in ids if checks[id].isChecked())))
        return checks


class RaceForm(HouseRuleForm):
    def __init__(self, edit: Edit) -> None:
        super().__init__(edit)
        grid, self._limits = QGridLayout(), dict[Characteristic, tuple[Stepper, Stepper]]()
        grid.setHorizontalSpacing(16)
        grid.setColumnStretch(3, 1)
        grid.addWidget(label(_("Minimum"), "caption", align="center"), 0, 1)
        grid.addWidget(label(_("Maximum"), "caption", align="center"), 0, 2)
        for line, name in enumerate(CHARACTERISTICS, 1):
            low = Stepper(_("Minimum {id}").format(id=name), LOWEST, HIGHEST)
            high = Stepper(_("Maximum {id}").format(id=name), LOWEST, HIGHEST)
            low.changed.connect(partial(self._limit, "minimum", name, LOWEST))
            high.changed.connect(partial(self._limit, "maximum", name, HIGHEST))
            self._limits[name] = low, high
            grid.addLayout(
                row(label(name, "strong"), label(names.characteristic_name(name), "muted"), STRETCH), line, 0
            )
            grid.addWidget(low, line, 1)
            grid.addWidget(high, line, 2)
        note = _("{low} and {high} mean no limit. The limits must leave room for {points} points.")
        note = note.format(low=LOWEST, high=HIGHEST, points=POINTS)
        column(grid, label(note, "faint", wrap=True), spacing=12, on=self)

    def show_definition(self, definition: Race, house: House) -> None:
        for name, steppers in self._limits.items():
            for stepper, value in zip(steppers, definition.limits(name), strict=True):
                stepper.set_value(value)

    def _limit(self, end: str, name: Characteristic, none: int, value: int) -> None:
        def change(race: Race) -> Race:
            limits: Any = {id: n for id, n in (getattr(race, end) | {name: value}).items() if n != none}
            return replace(race, **{end: limits})

        self._edit(change)


class ProfessionForm(HouseRuleForm):
    def __init__(self, edit: Edit) -> None:
        super().__init__(edit)
        self._gifts = [Combo(_("Skill {number}").format(number=n + 1)) for n in range(GIFTS)]
        setter = self._setter("gifts")
        for gift in self._gifts:
            gift.chosen.connect(lambda _skill: setter(tuple(each.value() for each in self._gifts)))
        column(label(_("+1 in three skills"), "caption"), *self._gifts, on=self)

    def show_definition(self, definition: Profession, house: House) -> None:
        skills = sorted(skills_of(house), key=names.skill_name)
        for combo, gift in zip(self._gifts, definition.gifts, strict=False):
            taken = dict.fromkeys(set(definition.gifts) - {gift}, _("It has this one already"))
            combo.set_options(
                [Option(id, names.skill_name(id), refusal=taken.get(id, "")) for id in skills], gift
            )


class SkillForm(HouseRuleForm):
    def __init__(self, edit: Edit) -> None:
        super().__init__(edit)
        self._group = ChoiceGroup(_("Group"), group_options())
        self._group.chosen.connect(self._setter("group"))
        self._tags = self._checks("tags", TAGS, names.tag_name)
        note = _("A hurt arm or leg halves a skill that needs it; a hurt torso takes a third off movement.")
        column(
            captioned(_("Group"), self._group),
            8,
            label(_("It needs"), "caption"),
            row(*self._tags.values(), STRETCH, spacing=20),
            label(note, "faint", wrap=True),
            on=self,
        )

    def show_definition(self, definition: Skill, house: House) -> None:
        self._group.set_value(definition.group)
        for id, check in self._tags.items():
            check.setChecked(id in definition.tags)


class WeaponForm(HouseRuleForm):
    def __init__(self, edit: Edit) -> None:
        super().__init__(edit)
        self._class = Combo(
            _("Class"), [Option(id, names.weapon_class_name(id)) for id in get_args(WeaponClass)]
        )
        self._like = Combo(_("Skill"))
        self._strikes = self._checks("strikes", list(STRIKES), names.strike_name)
        self._hands, self._throwable = Check(_("Two-handed")), Check(_("Can be thrown"))
        self._kg = DecimalField(_("Weight in kg"))
        self._bonus = Stepper(_("Magic bonus"), -20, 20, signed=True)
        self._class.chosen.connect(self._reclass)
        self._like.chosen.connect(self._setter("like"))
        self._hands.changed.connect(self._setter("two_handed"))
        self._throwable.changed.connect(self._setter("throwable"))
        self._kg.changed.connect(self._setter("kg"))
        self._bonus.changed.connect(self._setter("bonus"))
        self._kg.setFixedWidth(self._bonus.sizeHint().width())
        strikes = row(*self._strikes.values(), STRETCH, spacing=20)
        self._melee = holder(column(label(_("Strikes"), "caption"), strikes, spacing=4))
        note = _("For a magic sword, duplicate the sword and give it a bonus: it keeps the sword’s skill.")
        column(
            row((captioned(_("Class"), self._class), 1), (captioned(_("Skill"), self._like), 1), spacing=12),
            self._melee,
            row(self._hands, self._throwable, STRETCH, spacing=20),
            row(
                captioned(_("Weight in kg"), self._kg),
                captioned(_("Magic bonus"), self._bonus),
                STRETCH,
                spacing=20,
            ),
            label(note, "faint", wrap=True),
            spacing=14,
            on=self,
        )

    def show_definition(self, definition: Weapon, house: House) -> None:
        weapon, built_in = definition, definition.name in WEAPONS
        bases = [
            w for w in house.weapons if w.category == weapon.category and not w.like and w.name != weapon.name
        ]
        own = Option("", _("Its own") if weapon.is_melee else names.skill_name(weapon.skill))
        others = [Option(w.name, names.weapon_name(w.name)) for w in bases if w.is_melee]
        self._class.set_value(weapon.category)
        self._class.setEnabled(not built_in)
        self._like.set_options([own, *others], weapon.like if weapon.is_melee else "")
        self._like.setEnabled(weapon.is_melee and not built_in)
        self._melee.setVisible(weapon.is_melee)
        self._throwable.setVisible(weapon.is_melee)
        for id, check in self._strikes.items():
            check.setChecked(id in weapon.strikes)
        self._hands.setChecked(weapon.two_handed)
        self._throwable.setChecked(weapon.throwable)
        self._kg.set_value(weapon.kg)
        self._bonus.set_value(weapon.bonus)

    def _reclass(self, category: WeaponClass) -> None:
        def change(weapon: Weapon) -> Weapon:
            if category == weapon.category:
                return weapon
            weapon = replace(weapon, category=category, like="")
            if not weapon.is_melee:
                return replace(weapon, strikes=(), throwable=False)
            return replace(weapon, strikes=("cut",) if category == "blades" else ("bash",))

        self._edit(change)


class SpellForm(HouseRuleForm):
    def __init__(self, edit: Edit) -> None:
        super().__init__(edit)
        self._realm = Combo(_("Realm"), [Option(id, names.realm_name(id)) for id in REALMS])
        self._difficulty = Stepper(_("Difficulty"), EASIEST_SPELL, HARDEST_SPELL)
        self._effect = Combo(_("Effect"), [Option(id, _effect_name(id)) for id in get_args(Effect)])
        self._resisted = Check(_("The target may resist"))
        self._text = TextArea(_("What it does"))
        self._realm.chosen.connect(self._setter("realm"))
        self._difficulty.changed.connect(self._setter("difficulty"))
        self._effect.chosen.connect(self._setter("effect"))
        self._resisted.changed.connect(self._setter("resisted"))
        self._text.committed.connect(self._setter("text"))
        top = row(
            (captioned(_("Realm"), self._realm), 2),
            captioned(_("Difficulty"), self._difficulty),
            (captioned(_("Effect"), self._effect), 3),
            spacing=12,
        )
        column(top, self._resisted, captioned(_("What it does"), self._text), spacing=12, on=self)

    def show_definition(self, definition: Spell, house: House) -> None:
        self._realm.set_value(definition.realm)
        self._difficulty.set_value(definition.difficulty)
        self._effect.set_value(definition.effect)
        self._resisted.setChecked(definition.resisted)
        self._text.set_text(names.spell_text(definition))


FORMS: dict[Topic, type[HouseRuleForm]] = {
    "races": RaceForm,
    "professions": ProfessionForm,
    "skills": SkillForm,
    "weapons": WeaponForm,
    "spells": SpellForm,
}

"""The fields of the page, in the order of the printed sheet."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation.transcript import FIXED_SKILLS, Transcript, line_count
from coema_desktop.rules.body import Part
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.skills import GROUPS, SKILLS, Group
from coema_desktop.ui.games.coema.sheet.options import armour_options, group_options
from coema_desktop.ui.games.coema.wizard.page import live_field
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Combo,
    ElidedLabel,
    Option,
    TextField,
    captioned,
    card,
    column,
    holder,
    label,
    options_of,
    row,
)
from coema_desktop.words.body import part_name
from coema_desktop.words.coema.catalogue.gear import gear_named
from coema_desktop.words.coema.names import characteristic_name, group_name, shield_name, skill_name

_PARTS: tuple[Part, ...] = ("head", "torso", "right_arm", "left_arm", "right_leg", "left_leg")
_MOST_LINES = 200


class PaperForm(QWidget):
    typed = Signal(str, str)  # a field's key and its text
    left = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, TextField | Combo] = {}
        self._lists = {kind: column(spacing=3) for kind in ("melee", "own", "item")}
        self._line_makers: dict[str, Callable[[str, int], QHBoxLayout]] = {
            "melee": self._melee_line,
            "own": self._own_line,
            "item": self._item_line,
        }
        lead = _("Copy the paper from top to bottom, moving on with Tab. Leave empty what is empty there.")
        column(
            column(label(_("Type in a character"), "title"), label(lead, "muted", wrap=True), spacing=2),
            self._profile(),
            self._skills(),
            row((self._body(), 2), (self._equipment(), 3), spacing=10),
            STRETCH,
            spacing=10,
            margins=(32, 16, 24, 12),
            on=self,
        )

    def show_typed(self, typed: Transcript, settled: Transcript) -> None:
        """Each list keeps one empty line, whose other fields Tab skips until it has a name."""
        for kind, lines in self._lists.items():
            for place in range(lines.count(), min(_MOST_LINES, line_count(typed, kind) + 1)):
                added = holder(self._line_makers[kind](f"{kind}/{place}", place + 1))
                lines.addWidget(added)
                added.show()  # at once, or a quick Tab would skip it
        for key, field in self.fields.items():
            line, _slash, part = key.rpartition("/")
            if "/" in line and part != "name":
                field.setEnabled(key not in settled and bool(typed.get(f"{line}/name", "").strip()))
            if isinstance(field, Combo):
                field.set_value(settled.get(key) or typed.get(key, GROUPS[-1] if part == "group" else ""))
                continue
            field.set_text(typed.get(key, ""))
            if part == "kg":
                field.setPlaceholderText(_("usual") if gear_named(typed.get(f"{line}/name", "")) else "kg")

    def _text(self, key: str, name: str, hint: str = "") -> TextField:
        field = self.fields[key] = live_field(name, partial(self.typed.emit, key), hint)
        field.editingFinished.connect(partial(self.left.emit, key))
        return field

    def _number(self, key: str, name: str, hint: str = "") -> TextField:
        field = self._text(key, name, hint)
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.setFixedWidth(px(64))
        return field

    def _choice(self, key: str, name: str, options: Iterable[Option]) -> Combo:
        combo = self.fields[key] = Combo(name, options)
        combo.chosen.connect(partial(self.typed.emit, key))
        return combo

    def _captioned(self, **names: str) -> QHBoxLayout:
        return row(*((captioned(name, self._text(key, name)), 1) for key, name in names.items()), spacing=10)

    def _profile(self) -> QWidget:
        who = self._captioned(name=_("Name"), player=_("Player"), profession=_("Profession"), race=_("Race"))
        looks = self._captioned(
            looks=_("Looks"), temperament=_("Temperament"), height=_("Height (cm)"), weight=_("Weight (kg)")
        )
        scores = (
            row(label(id, "strong"), self._number(id, characteristic_name(id)), spacing=6)
            for id in CHARACTERISTICS
        )
        note = label(_("Full values, before wounds and load"), "faint", wrap=True)
        return card(who, looks, row(*scores, (note, 1), spacing=18), spacing=8, margins=(14, 10))

    def _skills(self) -> QWidget:
        told = _(
            "Each total, unwounded. Add * where it includes the profession’s point, and an x for each mark."
        )
        columns = (
            column(*map(self._group, groups), STRETCH, spacing=8)
            for groups in (GROUPS[:2], GROUPS[2:4], GROUPS[4:])
        )
        return card(
            row(label(_("Skills"), "section"), (label(told, "faint", wrap=True), 1), spacing=12),
            row(*((each, 1) for each in columns), spacing=28),
            self._lists["own"],
            margins=(14, 10),
        )

    def _group(self, group: Group) -> QVBoxLayout:
        skills = (
            row((ElidedLabel(skill_name(id)), 1), self._number(f"skill/{id}", skill_name(id)))
            for id in FIXED_SKILLS
            if SKILLS[id].group == group
        )
        melee = [self._lists["melee"]] if group == SKILLS["blades:sword"].group else []
        return column(ElidedLabel(f"{group} · {group_name(group)}", "caption"), *melee, *skills, spacing=3)

    def _melee_line(self, line: str, number: int) -> QHBoxLayout:
        name = self._text(f"{line}/name", _("Melee skill {number}").format(number=number), _("Sword, mace…"))
        return row(
            (name, 1), self._number(f"{line}/total", _("Total of melee skill {number}").format(number=number))
        )

    def _own_line(self, line: str, number: int) -> QHBoxLayout:
        name = self._text(
            f"{line}/name", _("Other skill {number}").format(number=number), _("A skill of your own")
        )
        total = self._number(f"{line}/total", _("Total of other skill {number}").format(number=number))
        group = self._choice(
            f"{line}/group", _("Group of other skill {number}").format(number=number), group_options()
        )
        return row((name, 1), total, (group, 1))

    def _item_line(self, line: str, number: int) -> QHBoxLayout:
        name = self._text(f"{line}/name", _("Item {number}").format(number=number), _("What is it?"))
        count = self._number(f"{line}/count", _("Count of item {number}").format(number=number), "× 1")
        return row(
            (name, 1), count, self._number(f"{line}/kg", _("Weight of item {number}").format(number=number))
        )

    def _body(self) -> QWidget:
        worn = armour_options()
        parts = (
            row(
                (ElidedLabel(part_name(part)), 1),
                self._number(f"lost/{part}", _("Points lost: {part}").format(part=part_name(part))),
                (self._choice(f"armour/{part}", _("Armour: {part}").format(part=part_name(part)), worn), 1),
            )
            for part in _PARTS
        )
        return card(
            label(_("Points lost, and armour"), "section"), *parts, STRETCH, spacing=3, margins=(14, 10)
        )

    def _equipment(self) -> QWidget:
        weapons = self._text("weapons", _("Weapons"), _("Between commas; the first letters will do"))
        shield = self._choice("shield", _("Shield"), [Option("", _("No shield")), *options_of(shield_name)])
        return card(
            row((captioned(_("Weapons"), weapons), 2), (captioned(_("Shield"), shield), 1), spacing=10),
            column(
                label(_("Items: how many, and their weight in all"), "caption"),
                self._lists["item"],
                spacing=4,
            ),
            self._captioned(gold=_("Gold coins"), reserve=_("Reserve points")),
            self._captioned(spells=_("Spells"), realms=_("Realms")),
            self._captioned(notes=_("Notes")),
            STRETCH,
            margins=(14, 10),
        )

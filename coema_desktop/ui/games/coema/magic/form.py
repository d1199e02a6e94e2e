"""The choices that any piece of magic needs, in a fight or out of one."""

from itertools import pairwise
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.magic.crafts import BrewPotion, WriteScroll
from coema_desktop.rules.coema.magic.using import DrinkPotion, MasterItem, ReadScroll
from coema_desktop.ui.fight.stage import following
from coema_desktop.ui.games.coema.magic.uses import Use
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    Combo,
    Option,
    Stepper,
    column,
    holder,
    label,
    row,
    set_tooltip,
    with_caption,
)
from coema_desktop.words.coema.names import spell_name, spell_text

HARDEST_SPELL = 99
_LONGEST_TEXT = 130


def modifier(name: str) -> Stepper:
    return Stepper(name, -30, 30, signed=True)


class MagicForm(QWidget):
    picked = Signal()  # another spell or item
    changed = Signal()  # any number

    def __init__(self, *between: QWidget) -> None:
        """`between` goes under the spell's text, and above the modifiers."""
        super().__init__()
        self._options: list[Option] = []
        self._what = Combo(_("Spell or item"))
        self._text = label("", "small", "muted", wrap=True)
        self._poison = Check(_("Must resist poison"))
        self.difficulty = Stepper(_("Difficulty"))
        self._casting, self._control = modifier(_("Casting mod.")), modifier(_("Control mod."))
        self._resisting, self._brewing = modifier(_("Resist mod.")), modifier(_("Brewing mod."))
        self._plain = modifier(_("Modifier"))
        self._modifiers = (self._casting, self._control, self._plain, self._resisting, self._brewing)
        self._cells = {stepper: holder(with_caption(stepper)) for stepper in self._modifiers}
        cells = list(self._cells.values())
        self._rows = [holder(row(*each, STRETCH, spacing=4)) for each in (cells[:2], cells[2:])]
        self._cells[self.difficulty] = holder(row((label(_("Difficulty"), "caption"), 1), self.difficulty))
        parts = (self._what, self._text, self._cells[self.difficulty], *between, self._poison, *self._rows)
        column(*parts, spacing=4, on=self)
        chain = (self._what, self.difficulty, *between, self._poison, *self._modifiers)
        for first, second in pairwise(chain):
            QWidget.setTabOrder(first, second)
        self._what.chosen.connect(self._take)
        self._poison.changed.connect(self.changed)
        for stepper in self._cells:
            stepper.changed.connect(self.changed)

    @property
    def use(self) -> Use | None:
        use: Use | None = self._what.value()
        return use

    def offer(self, options: list[Option], likely: Use | None = None) -> None:
        """Every number goes back to its start."""
        self._options = options
        usable = [option.value for option in options if not option.refusal]
        self._what.set_options(options, likely if likely in usable else next(iter(usable), None))
        self._poison.setChecked(False)
        for stepper in self._modifiers:
            stepper.set_value(0)
        self._start_difficulty()

    def refresh(self, fixed_difficulty: bool = False) -> None:
        use = self.use or Use("summon")
        text = next((option.tip for option in self._options if option.value == use), "")
        if use.is_casting and use.spell:
            text = spell_text(use.spell, self.difficulty.value())
        cut = len(text) > _LONGEST_TEXT
        self._text.setText(f"{text[:_LONGEST_TEXT].rstrip()}…" if cut else text)
        set_tooltip(self._text, text if cut else "")
        self._text.setVisible(bool(text))
        self._poison.setVisible(use.kind == "potion")
        grows = use.is_casting and bool(use.spell and use.spell.effect == "fireball")
        shown = {
            self.difficulty: grows and not fixed_difficulty,
            self._casting: use.is_casting,
            self._control: use.is_casting,
            self._plain: use.kind == "will" or (use.kind == "potion" and self._poison.isChecked()),
            self._resisting: use.is_resisted or use.kind == "will",
            self._brewing: use.kind == "brew",
        }
        for stepper, cell in self._cells.items():
            cell.setVisible(shown[stepper])
        for line in self._rows:
            line.setVisible(any(shown[stepper] and line.isAncestorOf(stepper) for stepper in shown))

    def action(self, by: str, on: tuple[str, ...]) -> Action | None:
        """A spell is cast after its whole ritual."""
        use, resisting, plain = self.use, self._resisting.value(), self._plain.value()
        if use is None or use.kind == "summon":
            return None
        if use.kind == "will":
            return MasterItem(by=by, item=use.item, modifier=plain, defence_modifier=resisting)
        if use.kind == "scroll":
            return ReadScroll(by=by, on=on, item=use.item, defence_modifier=resisting)
        if use.kind == "potion" or use.spell is None:
            poison, drinker = self._poison.isChecked(), next((id for id in on if id != by), "")
            return DrinkPotion(
                by=by,
                on=drinker,
                item=use.item,
                resist_poison=poison,
                modifier=plain,
                defence_modifier=resisting,
            )
        difficulty, name = self.difficulty.value(), spell_name(use.spell.name)
        casting: dict[str, Any] = {
            "by": by,
            "spell": use.spell.name,
            "difficulty": None if difficulty == use.spell.difficulty else difficulty,
            "modifier": self._casting.value(),
            "control_modifier": self._control.value(),
        }
        if use.kind == "write":
            return WriteScroll(**casting, name=_("Scroll of {spell}").format(spell=name))
        if use.kind == "brew":
            name = _("Potion of {spell}").format(spell=name)
            return BrewPotion(**casting, name=name, brewing_modifier=self._brewing.value())
        return Cast(**casting, on=on, defence_modifier=resisting)

    def pick_next(self) -> None:
        self._what.set_value(following([o.value for o in self._options if not o.refusal], self.use))
        self._take()

    def toggle_poison(self) -> None:
        self._poison.toggle()

    def nudge(self, step: int) -> None:
        """The first modifier in view."""
        for stepper in self._modifiers:
            if stepper.isVisibleTo(self):
                stepper.set_value(stepper.value() + step)
                return

    def _take(self) -> None:
        self._start_difficulty()
        self.picked.emit()

    def _start_difficulty(self) -> None:
        least = self.use.spell.difficulty if self.use and self.use.spell else 0
        self.difficulty.set_range(least, max(least, HARDEST_SPELL))
        self.difficulty.set_value(least)

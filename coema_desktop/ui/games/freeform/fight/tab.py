"""The base of the freeform games' tabs, and the controls that they are built from."""

from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple, TypeVar

from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from coema_desktop.i18n import N_, _
from coema_desktop.rules.action import Action
from coema_desktop.rules.fields import LEFT_OPEN
from coema_desktop.rules.last_shots import last_distance
from coema_desktop.rules.reach import distance, ranged_distance
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.stage import following
from coema_desktop.ui.fight.tab import Tab
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    Check,
    ChoiceGroup,
    Combo,
    ElidedLabel,
    Option,
    Spin,
    Stepper,
    column,
    holder,
    label,
    row,
    set_tooltip,
)

W = TypeVar("W", bound=QWidget)
C = TypeVar("C", ChoiceGroup, Combo)
NUMBER_WIDTH = 240


class Working(NamedTuple):
    """A roll before its dice: in short, and with every term."""

    short: str
    full: str = ""
    aim: str = N_("to succeed")


class FreeformTab(Tab):
    """A tab made of captioned controls, each worked by a key. A subclass makes them in `build`."""

    has_preview: ClassVar[bool] = True

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller)
        self.footer = QWidget()  # beside the main button
        self.typed_into: QWidget | None = None  # it has the focus, if typing is all that the tab is for
        self._keyed: dict[str, QWidget] = {}
        self._frames: dict[QWidget, QWidget] = {}
        self._captions: dict[QWidget, ElidedLabel] = {}
        self._options: dict[QWidget, list[Option]] = {}
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def reset(self) -> None:
        super().reset()
        for check in self.findChildren(Check):
            check.setChecked(False)

    def likely_distance(self) -> int:
        """For a weapon with a range, where 0 is hand to hand."""
        actor, target = self.controller.actor, self.controller.target
        if distance(actor, target) is None:
            return round(last_distance(self.controller.habits.log, actor.id, target.id) or 0)
        return round(ranged_distance(actor, target, LEFT_OPEN, ranged=True))

    def given_distance(self, stepper: Stepper) -> float:
        """While it is hidden, the rules ask the field."""
        return stepper.value() if stepper.isVisibleTo(self) else LEFT_OPEN

    def plan(self, action: Action) -> Any:
        return action.prepare(self.controller.fight)

    def working(self, plan: Any) -> Working | None:
        return None

    def heading(self) -> str:
        """The text shown instead of the names, for a tab with neither actor nor target."""
        return _(self.title)

    def choice(
        self, name: str, keys: str = "", options: Iterable[Option] = (), columns: int = 3
    ) -> ChoiceGroup:
        return self._chooser(ChoiceGroup(name, columns=columns), name, keys, options)

    def combo(self, name: str, keys: str = "", options: Iterable[Option] = ()) -> Combo:
        return self._chooser(Combo(name), name, keys, options)

    def number(self, name: str, low: int = -99, high: int = 99, start: int = 0) -> Stepper:
        """The first one also takes the keys + and −, and any digit."""
        made = Stepper(name, low, high, signed=low < 0)
        made.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        made.set_value(start)
        made.changed.connect(self.changed)
        self._starts[made] = start
        self._keyed.setdefault("+", made)
        self.framed(made, name)
        self._frames[made].setMaximumWidth(px(NUMBER_WIDTH))
        return made

    def flag(self, text: str, keys: str = "") -> Check:
        made = Check(text)
        made.changed.connect(self.changed)
        if keys:
            self._keyed[keys] = made
            set_tooltip(made, f"{text} ({keys})")
        return made

    def framed(self, control: W, caption: str, keys: str = "") -> W:
        """Gives it a caption, which comes along when it is laid out."""
        self._captions[control] = ElidedLabel(caption, "caption")
        heading = row((self._captions[control], 1), label(keys, "chip", "faint"))
        self._frames[control] = holder(column(heading, control, spacing=3))
        return control

    def lay_out(self, *lines: QWidget | QLayout | tuple[QWidget, ...]) -> None:
        """Stacks the lines. The controls in a tuple share one line."""
        stack = column(spacing=9, on=self)
        for line in lines:
            if isinstance(line, QLayout):
                stack.addLayout(line)
                continue
            controls = line if isinstance(line, tuple) else (line,)
            made = row(*((self._frames.get(each, each), 1) for each in controls))
            made.addStretch(0)  # or a lone number, which stays narrow, would be centred
            stack.addLayout(made)

    def caption(self, control: QWidget, text: str) -> None:
        self._captions[control].setText(text)

    def reveal(self, control: QWidget, shown: object) -> None:
        self._frames.get(control, control).setVisible(bool(shown))

    def offer(self, control: ChoiceGroup | Combo, options: Iterable[Option], *wishes: Any) -> None:
        """Lists `options`, and selects the first usable one among `wishes`, its old value and the rest."""
        listed, had = list(options), control.value()
        self._options[control] = listed
        usable = [option.value for option in listed if not option.refusal]
        values = [*(wish for wish in (*wishes, had) if wish in usable), *usable, *(o.value for o in listed)]
        control.set_options(listed, next(iter(values), None))

    def press(self, keys: str) -> None:
        control = self._keyed.get("+" if keys == "-" else keys)
        if control is None or not (control.isVisible() and control.isEnabled()):
            return
        if isinstance(control, Stepper):
            control.field.setValue(control.value() + (1 if keys == "+" else -1))
        elif isinstance(control, Check):
            control.click()
        elif isinstance(control, ChoiceGroup | Combo):
            values = [option.value for option in self._options[control] if not option.refusal]
            if control.value() in values:
                control.set_value(following(values, control.value()))
                control.chosen.emit(control.value())

    @property
    def first_number(self) -> Spin | None:
        found = self._keyed.get("+")
        return found.field if isinstance(found, Stepper) and found.isVisible() else None

    def _chooser(self, control: C, name: str, keys: str, options: Iterable[Option]) -> C:
        self.offer(control, options)
        control.chosen.connect(lambda _value: self.changed.emit())
        self._keyed[keys] = control
        return self.framed(control, name, keys)

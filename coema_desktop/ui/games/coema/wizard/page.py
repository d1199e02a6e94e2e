"""What the seven pages share."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import N_, _, ngettext
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.rules.coema.body import Characteristic
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.screens.rules.dialog import show_rule
from coema_desktop.ui.widgets import Stepper, TextField, button, column, label, row
from coema_desktop.ui.widgets.layout import STRETCH, Item
from coema_desktop.ui.widgets.numbers import Size
from coema_desktop.words.game import words_of
from coema_desktop.words.naming import Names

step_name = Names(
    profile=N_("Profile"),
    characteristics=N_("Characteristics"),
    profession=N_("Profession"),
    skills=N_("Skills"),
    magic=N_("Magic"),
    equipment=N_("Equipment"),
    summary=N_("Summary"),
)
LONGEST_LINE = 500


class Page(QWidget):
    rules: ClassVar[tuple[str, ...]] = ()  # the topics of the reference that it links to
    edited = Signal()
    wants_step = Signal(str)
    pointed = Signal()  # `pointed_at` has changed

    def __init__(self, host: Host, bench: Workbench) -> None:
        super().__init__()
        self.host, self.bench = host, bench
        self.pointed_at: Characteristic | None = None  # where the preview shows one more point

    def lay_out(self, title: str, lead: str, *items: Item) -> None:
        heading = column(
            row(label(title, "title"), STRETCH, *self._rule_links(), spacing=2),
            label(lead, "muted", wrap=True),
            spacing=2,
        )
        column(heading, *items, STRETCH, spacing=14, margins=(32, 20, 32, 12), on=self)

    def _rule_links(self) -> list[QWidget]:
        book = words_of("coema").book()
        titles = {topic.id: topic.title for topic in (book.topics if book else ())}
        links: list[QWidget] = []
        for id in self.rules:
            name = _("Read the rule: {topic}").format(topic=titles[id])
            links.append(button(titles[id], partial(show_rule, self, id), "link", icon="book", tip=name))
            links[-1].setAccessibleName(name)
        return links

    def redraw(self) -> None:
        raise NotImplementedError

    def act(self, choice: Callable[..., object], *arguments: Any) -> None:
        """Makes one of `play.creation.choices`."""
        with reporting(self):
            choice(self.bench, *arguments)
        self.edited.emit()

    def edit(self, merge: object = None, **changes: Any) -> None:
        self.bench.edit(merge, **changes)
        self.edited.emit()

    def edit_within(self, part: str, field: str, value: object) -> None:
        """Sets a field of the sheet's profile or profession."""
        self.edit((part, field), **{part: replace(getattr(self.bench.sheet, part), **{field: value})})


def live_field(name: str, on_typed: Callable[[str], object], placeholder: str = "") -> TextField:
    """It reports every key, and so never holds text that the draft lacks."""
    field = TextField(name, placeholder)
    field.setMaxLength(LONGEST_LINE)

    def typed(text: str) -> None:
        field.setModified(False)
        on_typed(clean_text(text, paragraphs=True))

    field.textEdited.connect(typed)
    return field


def live_stepper(name: str, on_changed: Callable[[int], object], size: Size = "normal") -> Stepper:
    stepper = Stepper(name, size=size)
    stepper.field.setKeyboardTracking(True)
    stepper.field.relative = True
    stepper.changed.connect(on_changed)
    # What is typed is in the draft already, so Ctrl+Z belongs to the draft and not to the field.
    for line in stepper.field.findChildren(QLineEdit):
        stepper.changed.connect(lambda _value, line=line: line.setModified(False))
    return stepper


def points_to_spend(left: int) -> str:
    if left < 0:
        return ngettext("{count} point too many", "{count} points too many", -left).format(count=-left)
    if left:
        return ngettext("{count} point to spend", "{count} points to spend", left).format(count=left)
    return _("All points spent")

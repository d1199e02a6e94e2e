"""The editor of the master's races, professions, skills, weapons and spells."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.coema.house import TOPICS, House, Topic
from coema_desktop.i18n import N_, _, ngettext
from coema_desktop.play.coema.house import editing, updating
from coema_desktop.play.coema.house.rules import defaults, in_force, own_rules
from coema_desktop.rules.coema.skills import is_melee
from coema_desktop.ui.games.coema.house import sharing
from coema_desktop.ui.games.coema.house.forms import FORMS
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.ui.kit.shelf import Item, Shelf
from coema_desktop.ui.kit.watching import Watcher
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Banner,
    Check,
    Dialog,
    Tabs,
    TextField,
    button,
    column,
    icon_button,
    label,
    options_of,
    panel,
    row,
    scrolling,
    set_tooltip,
)
from coema_desktop.words.coema.catalogue.summaries import (
    definition_line,
    definition_name,
    some_of,
    topic_name,
)
from coema_desktop.words.naming import Names

_EXAMPLES = ("races", "professions")
_new_name = Names(
    races=N_("New race"),
    professions=N_("New profession"),
    skills=N_("New skill"),
    weapons=N_("New weapon"),
    spells=N_("New spell"),
)
_default_heading = Names(
    races=N_("Our examples"),
    professions=N_("Our examples"),
    skills=N_("From the book"),
    weapons=N_("Our defaults"),
    spells=N_("From the book"),
)
_default_origin = Names(
    races=N_("Our example: the book leaves races to the master."),
    professions=N_("Our example: the book lets a profession be any name and three skills."),
    skills=N_("The skill is the book’s; what it needs is ours."),
    weapons=N_("Our default: the book has no weapon list and no weights."),
    spells=N_("A spell of the book."),
)


def open_house_rules(host: Host, parent: QWidget) -> "HouseDialog":
    dialog = HouseDialog(host, parent)
    dialog.open()
    return dialog


class HouseDialog(Dialog):
    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(parent, _("House rules"), width=900)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.reject_button.setDefault(False)  # Enter ends the editing of a field
        self._desk, self._name = host.desk, ""
        self._topic: Topic = TOPICS[0]
        self._done = self._undone = 0  # undo stops at what was done before this dialog opened

        tabs = Tabs(_("House rules"), options_of(topic_name, TOPICS))
        tabs.set_value(self._topic)
        tabs.chosen.connect(self._turn_to)
        self._new = button("", self._create, icon="plus")
        self.shelf = Shelf(_("Definitions"))
        self.shelf.moved.connect(self._moved)
        self._examples = Check(_("Also offer our examples"))
        self._examples.changed.connect(self._offer_examples)
        listing = panel(column(self.shelf, margins=6), "inset")
        listing.setFixedWidth(px(290))

        self._title = TextField(_("Name"), flat=True, role="heading")
        self._title.committed.connect(lambda name: self._edit(lambda each: replace(each, name=name)))
        self._origin = label("", "muted", wrap=True)
        self._remove = button("", self._delete, "quiet")
        copy = button(_("Duplicate"), self._duplicate, "quiet", icon="copy")
        self._forms = {topic: form(self._edit) for topic, form in FORMS.items()}
        self._stale = Banner()
        self._stale.add_action(button(_("Update the sheets"), self._update_sheets))
        heading = column(
            row((self._title, 1), copy, self._remove, spacing=4), row(3, self._origin), spacing=0
        )
        page = scrolling(column(*self._forms.values(), STRETCH, margins=(3, 0)))
        self.body.addWidget(tabs)
        left = column(self._new, (listing, 1), self._examples)
        self.body.addLayout(
            row(left, (column(heading, (page, 1), self._stale, spacing=12), 1), spacing=20), 1
        )

        self._undo = icon_button("undo", _("Undo"), partial(self._turn_back, 1))
        self._redo = icon_button("redo", _("Redo"), partial(self._turn_back, -1))
        reading = partial(sharing.import_house, self._desk, self, self._stepped)
        self.extras.addWidget(button(_("Import…"), reading, icon="import"))
        tip = _("One file with all your house rules and creatures")
        self.extras.addWidget(
            button(_("Export…"), partial(sharing.export_house, self._desk, self), icon="export", tip=tip)
        )
        self.extras.addLayout(row(8, self._undo, self._redo, spacing=0))
        for keys, run in (
            ("Ctrl+Z", self._undo.click),
            ("Ctrl+Shift+Z", self._redo.click),
            ("Ctrl+N", self._create),
        ):
            QShortcut(QKeySequence(keys), self, run)
        self.resize(px(900), min(px(640), parent.window().height() - 24))
        self._watcher = Watcher(self, self._desk, lambda _notice: True, self._redraw)
        self._redraw()

    def done(self, result: int) -> None:
        self._commit()
        super().done(result)

    def _commit(self) -> None:
        """Saves whatever is half typed."""
        focused = self.focusWidget()
        if focused and (focused is self._title or self._forms[self._topic].isAncestorOf(focused)):
            focused.clearFocus()

    @contextlib.contextmanager
    def _step(self) -> Iterator[None]:
        stop = self._desk.listen(lambda _notice: self._stepped())
        try:
            with reporting(self):
                yield
        finally:
            stop()

    def _stepped(self) -> None:
        self._done, self._undone = self._done + 1, 0

    def _turn_back(self, steps: int) -> None:
        self._commit()
        with reporting(self):
            (self._desk.undo if steps > 0 else self._desk.redo)()
            self._done, self._undone = self._done - steps, self._undone + steps

    def _turn_to(self, topic: Topic) -> None:
        self._commit()
        self._topic, self._name = topic, ""
        self._show_topic()

    def _moved(self) -> None:
        name = self.shelf.key
        self._commit()
        self._name = name or self._name
        self._show_chosen()

    def _edit(self, change: Callable[[Any], Any]) -> None:
        with self._step():
            self._name = editing.edit(self._desk, self._topic, self._name, change)
        self._show_chosen()  # a refused change goes back to what it was

    def _create(self) -> None:
        self._add(lambda: editing.create(self._desk, self._topic))

    def _duplicate(self) -> None:
        self._add(lambda: editing.duplicate(self._desk, self._topic, self._name))

    def _add(self, make: Callable[[], str]) -> None:
        self._commit()
        with self._step():
            self._name = make()
            self._watcher.catch_up()
            self._title.setFocus()
            self._title.selectAll()

    def _delete(self) -> None:
        self._commit()
        with self._step():
            editing.remove(self._desk, self._topic, self._name)

    def _offer_examples(self, offered: bool) -> None:
        with self._step():
            editing.offer_examples(self._desk, self._topic, offered)

    def _update_sheets(self) -> None:
        with self._step():
            updating.update_sheets(self._desk)

    def _own(self) -> House:
        with contextlib.suppress(UserError), self._desk.reading() as operation:  # the banner tells of it
            return own_rules(operation)
        return House()

    def _redraw(self) -> None:
        self._show_topic()
        self._show_outdated()

    def _show_topic(self) -> None:
        topic, own = self._topic, self._own()
        self.shelf.show_items(_items(own, topic), self._name)
        self._name = self.shelf.key
        self._new.set_text(_new_name(topic))
        self._examples.setVisible(topic in _EXAMPLES and bool(own.on(topic)))
        self._examples.setChecked(topic not in own.without_examples)
        for each, form in self._forms.items():
            form.setVisible(each == topic)
        self._undo.setEnabled(self._done > 0)
        self._redo.setEnabled(self._undone > 0)
        set_tooltip(self._undo, self._desk.undo_label if self._done else "", _("Undo"))
        self._show_chosen()

    def _show_chosen(self) -> None:
        topic, own = self._topic, self._own()
        house = in_force(own)
        if definition := house.on(topic).get(self._name):
            ours, changed = self._name in defaults().on(topic), self._name in own.on(topic)
            self._title.set_text(definition_name(definition))
            self._title.setReadOnly(ours)
            yours = (
                _("You have changed it. Reset brings back the original.") if ours else _("One of your own.")
            )
            self._origin.setText(yours if changed else _default_origin(topic))
            self._remove.set_text(_("Reset") if ours else _("Delete"))
            self._remove.setEnabled(changed)
            self._forms[topic].show_definition(definition, house)

    def _show_outdated(self) -> None:
        try:
            names = updating.outdated(self._desk)
        except UserError as error:
            self._stale.say(str(error), _("A backup can bring your house rules back."), "hurt", "warning")
            return
        title = ngettext(
            "{count} sheet has another version", "{count} sheets have another version", len(names)
        ).format(count=len(names))
        self._stale.say(title if names else "", some_of(names), "chance", "history")


def _items(own: House, topic: Topic) -> list[Item]:
    """The master's first. A melee skill belongs to its weapon, and is not listed."""
    ours, items = defaults().on(topic), []
    for name, definition in in_force(own).on(topic).items():
        if topic != "skills" or not is_melee(name):
            changed = name in ours and name in own.on(topic)
            facts = partial(RowContent, definition_line(definition), _("modified") if changed else "")
            heading = _default_heading(topic) if name in ours else _("Your own")
            items.append(Item(name, definition_name(definition), heading, facts))
    return sorted(items, key=lambda item: item.key in ours)

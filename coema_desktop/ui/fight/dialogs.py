"""The master's small dialogs in a fight. Each ends in one action."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.breakage.usual import with_usual_tables
from coema_desktop.rules.action import Action
from coema_desktop.rules.fields import span_of
from coema_desktop.rules.master import Afflict, Arrange, Configure, Note
from coema_desktop.ui.fight import breakage_commands as breakage
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    ChoiceGroup,
    Dialog,
    Option,
    Stepper,
    TextArea,
    TextField,
    captioned,
    column,
    label,
    options_of,
    row,
)
from coema_desktop.words.common import scope_name


def _ask(
    controller: FightController,
    title: str,
    accept: str,
    action: Callable[[], Action],
    *items: QWidget | QLayout,
    needs: TextField | None = None,
) -> Dialog:
    dialog = Dialog(controller.widget, title, accept, width=540)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.body.addLayout(column(*items, spacing=12))
    if needs:
        needs.textChanged.connect(lambda text: dialog.accept_button.setEnabled(bool(text.strip())))
        dialog.accept_button.setEnabled(False)
    dialog.accepted.connect(lambda: controller.do(action()))
    dialog.open()
    return dialog


def ask_condition(controller: FightController, id: str) -> None:
    name = TextField(_("Name"), _("Prone, dazzled, blessed…"))
    modifier, rounds = Stepper(_("Modifier"), -30, 30, signed=True), Stepper(_("Rounds"), 1, 999)
    scope = ChoiceGroup(_("Applies to"), options_of(scope_name))
    lasts = ChoiceGroup(
        _("Lasts"),
        [
            Option("rounds", _("Rounds")),
            Option("round", _("This round")),
            Option("lifted", _("Until lifted")),
        ],
        columns=3,
    )
    scope.set_value("all")
    lasts.set_value("rounds")
    lasts.chosen.connect(lambda value: rounds.setEnabled(value == "rounds"))

    def action() -> Action:
        duration = {"rounds": rounds.value(), "round": 0}.get(lasts.value())
        return Afflict(
            on=id, name=name.text(), modifier=modifier.value(), scope=scope.value(), rounds=duration
        )

    title = _("A condition for {name}").format(name=controller.fight[id].name)
    first = row((captioned(_("Name"), name), 1), captioned(_("Modifier"), modifier))
    last = row((captioned(_("Lasts"), lasts), 1), captioned(_("Rounds"), rounds))
    _ask(controller, title, _("Add"), action, first, captioned(_("Applies to"), scope), last, needs=name)


def ask_side(controller: FightController, id: str) -> None:
    name = TextField(_("Name"))
    title = _("A new side for {name}").format(name=controller.fight[id].name)
    _ask(controller, title, _("Change side"), lambda: Arrange(on=(id,), side=name.text()), name, needs=name)


def ask_note(controller: FightController) -> None:
    text, public = TextField(_("Note")), Check(_("Show it on the players’ screen"))

    def action() -> Action:
        return Note(text=text.text(), public=public.isChecked())

    _ask(controller, _("A note in the log"), _("Add"), action, text, public, needs=text)


def edit_notes(controller: FightController) -> None:
    """Closed in whatever way, it keeps what was typed."""
    notes = TextArea(_("Master’s notes"))
    notes.set_text(controller.fight.notes)
    notes.setMinimumHeight(px(220))
    notes.setReadOnly(controller.fight.ended)
    dialog = Dialog(controller.widget, _("Master’s notes"), text=_("The players never see these."), width=520)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.body.addWidget(notes)

    def keep() -> None:
        if notes.toPlainText() != controller.fight.notes:
            controller.do(Configure(notes=notes.toPlainText()))

    dialog.finished.connect(keep)
    dialog.open()


def ask_options(controller: FightController, adapter: GameAdapter) -> None:
    options, items = controller.fight.options, []
    values: dict[str, Callable[[], Any]] = {}
    for key, (name, explanation) in (adapter.options() | breakage.option()).items():
        value, hint = getattr(options, key), label(explanation, "small", "muted", wrap=True)
        if not explanation:
            hint.hide()
        if isinstance(value, bool):
            check = Check(name, value)
            values[key] = check.isChecked
            items.append(column(check, row(px(26), (hint, 1), spacing=0), spacing=0))
        else:
            stepper = Stepper(name, *span_of(options, key, most=max(60, value)))
            stepper.set_value(value)
            values[key] = stepper.value
            items.append(column(row(label(name), STRETCH, stepper), hint, spacing=0))

    def action() -> Action:
        chosen = replace(options, **{key: value() for key, value in values.items()})
        return Configure(options=with_usual_tables(controller.host.desk, options, chosen))

    _ask(controller, _("Options of the rules"), _("Apply"), action, *items)


def edit_sheet(controller: FightController, id: str) -> None:
    def edit(change: Callable[[Any], Any], merge: object = None) -> None:
        controller.encounter.edit_sheet(id, change)

    editor = ui_of(controller.fight.system.id).sheet_editor(controller.host, edit)
    dialog = Dialog(controller.widget, controller.fight[id].name)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.title.hide()
    dialog.reject_button.setDefault(False)  # Enter belongs to the field being typed in
    dialog.body.addWidget(editor, 1)
    dialog.resize(controller.widget.size() * 0.92)

    def commit() -> None:
        if typing := dialog.focusWidget():
            typing.clearFocus()

    dialog.finished.connect(commit)
    controller.follow_sheet(id, editor.show_sheet, dialog)
    editor.show_sheet(controller.fight[id].present_sheet())
    dialog.open()

"""The master's small dialogs in a fight. Each ends in one action."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.breakage.usual import with_usual_tables
from coema_desktop.rules.action import Action
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.fields import span_of
from coema_desktop.rules.master import Afflict, Arrange, Configure, Note
from coema_desktop.ui.fight import breakage_commands as breakage
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.field.slot import pace_option
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    ChoiceGroup,
    Dialog,
    Option,
    Stepper,
    TextField,
    captioned,
    column,
    label,
    options_of,
    row,
)
from coema_desktop.words.body import part_name
from coema_desktop.words.common import scope_name

_MOST_IN_A_COLUMN = 7  # of options, on a small laptop


def _ask(
    controller: FightController,
    title: str,
    accept: str,
    actions: Callable[[], Sequence[Action]],
    *items: QWidget | QLayout,
    needs: TextField | None = None,
    width: int = 540,
) -> Dialog:
    dialog = Dialog(controller.widget, title, accept, width=width)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.body.addLayout(column(*items, spacing=12))
    if needs:
        needs.textChanged.connect(lambda text: dialog.accept_button.setEnabled(bool(text.strip())))
        dialog.accept_button.setEnabled(False)
    dialog.accepted.connect(lambda: controller.do_all(actions()))
    dialog.open()
    return dialog


def _called(controller: FightController, ids: Sequence[str]) -> str:
    if len(ids) == 1:
        return controller.name_of(ids[0])
    return _("{count} combatants").format(count=len(ids))


def ask_condition(controller: FightController, *ids: str) -> None:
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

    def action() -> list[Action]:
        duration = {"rounds": rounds.value(), "round": 0}.get(lasts.value())
        afflict = partial(Afflict, name=name.text(), modifier=modifier.value(), scope=scope.value())
        return [afflict(on=id, rounds=duration) for id in ids]

    title = _("A condition for {name}").format(name=_called(controller, ids))
    first = row((captioned(_("Name"), name), 1), captioned(_("Modifier"), modifier))
    last = row((captioned(_("Lasts"), lasts), 1), captioned(_("Rounds"), rounds))
    _ask(controller, title, _("Add"), action, first, captioned(_("Applies to"), scope), last, needs=name)


def ask_side(controller: FightController, id: str) -> None:
    name = TextField(_("Name"))
    title = _("A new side for {name}").format(name=controller.fight[id].name)
    _ask(controller, title, _("Change side"), lambda: [Arrange(on=(id,), side=name.text())], name, needs=name)


def ask_note(controller: FightController) -> None:
    text, public = TextField(_("Note")), Check(_("Show it on the players’ screen"))

    def action() -> list[Action]:
        return [Note(text=text.text(), public=public.isChecked())]

    _ask(controller, _("A note in the log"), _("Add"), action, text, public, needs=text)


def ask_alias(controller: FightController, *ids: str) -> None:
    alias = TextField(_("Alias"), _("A hooded figure"))
    alias.set_text(controller.fight[ids[0]].alias if len(ids) == 1 else "")
    hint = label(_("The players’ screen uses it until you reveal the true name."), "muted", wrap=True)

    def actions() -> list[Action]:
        if len(ids) == 1:
            return [Arrange(on=ids, alias=alias.text())]
        return [Arrange(on=(id,), alias=f"{alias.text()} {n}") for n, id in enumerate(ids, 1)]

    title = _("An alias for {name}").format(name=_called(controller, ids))
    _ask(controller, title, _("Apply"), actions, alias, hint, needs=alias)


def ask_wound(adapter: GameAdapter, ids: Sequence[str]) -> None:
    points = Stepper(_("Points"), 1, 999)
    part = ChoiceGroup(_("Part"), [Option(each, part_name(each)) for each in PARTS], columns=3)
    part.set_value("torso")
    hint = label(_("Each loses as many. Armour and defences do not count."), "muted", wrap=True)
    where = [captioned(_("Part"), part)] if adapter.wounds_parts else []

    def actions() -> list[Action]:
        return list(filter(None, (adapter.wounding(id, points.value(), part.value()) for id in ids)))

    title = _("Wound {name}").format(name=_called(adapter.controller, ids))
    amount = row(captioned(_("Points"), points), STRETCH)
    _ask(adapter.controller, title, _("Deal the damage"), actions, amount, *where, hint)


def ask_options(controller: FightController, adapter: GameAdapter) -> None:
    options, items = controller.fight.options, []
    values: dict[str, Callable[[], Any]] = {}
    offered = adapter.options() | pace_option(controller.fight) | breakage.option()
    # Breakage comes last, above the options that matter only with it.
    for key in sorted(offered, key=lambda key: key if key.startswith("breakage") else ""):
        name, explanation = offered[key]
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

    def action() -> list[Action]:
        chosen = replace(options, **{key: value() for key, value in values.items()})
        return [Configure(options=with_usual_tables(controller.host.desk, options, chosen))]

    half = (len(items) + 1) // 2
    columns = [items] if len(items) <= _MOST_IN_A_COLUMN else [items[:half], items[half:]]
    sides = row(*((column(*each, STRETCH, spacing=12), 1) for each in columns), spacing=24)
    _ask(
        controller,
        _("Options of the rules"),
        _("Apply"),
        action,
        sides,
        width=540 if len(columns) == 1 else 860,
    )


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

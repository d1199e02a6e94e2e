"""The reserve, and what it can buy next."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.campaign.advancement import bought, cost_of, next_purchases, purchase_refusal
from coema_desktop.rules.coema.character import Character
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.games.coema.sheet.lines import Line
from coema_desktop.ui.kit.editing.entries import at
from coema_desktop.words.coema.names import short_skill_name
from coema_desktop.words.speaker import refusing

_MOST_LINES = 3


def reserve_lines(editing: Editing, sheet: Character) -> Iterator[Line]:
    """The best that it can buy now, or else the nearest that it cannot."""
    skills = next_purchases(sheet)
    if not skills or not (sheet.reserve or sheet.kind == "pc"):
        return
    within = [skill for skill in reversed(skills) if not purchase_refusal(sheet, skill)]
    title = _("The reserve can buy") if within else _("Next from the reserve")
    every = _prices(sheet)
    yield Line(title, partial(edit_reserve, editing), str(sheet.reserve), "heading", tip=every)
    for skill in within[:_MOST_LINES] or skills[:1]:
        price = _price(sheet, skill)
        yield Line(_raise(sheet, skill), partial(_offer, editing, skill), price, faint=not within)
    if len(within) > _MOST_LINES:
        more = _("and {count} more").format(count=len(within) - _MOST_LINES)
        yield Line(more, partial(edit_reserve, editing), tip=every, faint=True)


def _raise(sheet: Character, skill: str) -> str:
    return f"{short_skill_name(skill)} → {sheet.rank(skill).total + 1}"


def _price(sheet: Character, skill: str) -> str:
    return _("costs {cost}").format(cost=cost_of(sheet, skill))


def _prices(sheet: Character) -> str:
    return "\n".join(f"{_raise(sheet, skill)}: {_price(sheet, skill)}" for skill in next_purchases(sheet))


def _buy(editing: Editing, skill: str) -> None:
    def change(sheet: Character) -> Character:
        with refusing():
            return bought(sheet, skill, date.today().isoformat())

    editing.record(change)


def _offer(editing: Editing, skill: str, anchor: QWidget) -> None:
    form = editing.form(anchor, _raise(editing.sheet, skill))
    told = _("It costs {cost}, and the reserve holds {reserve}")
    form.note(lambda sheet: told.format(cost=cost_of(sheet, skill), reserve=sheet.reserve))
    if not purchase_refusal(editing.sheet, skill):
        form.action(_("Buy"), partial(_buy, editing, skill), "primary")
    form.open()


def edit_reserve(editing: Editing, anchor: QWidget) -> None:
    form = editing.form(anchor, _("Reserve points"))
    form.number(_("Points left"), at("reserve"))
    form.note(_prices)
    form.open()

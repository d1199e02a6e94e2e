"""The master's ways to place figures without dragging them."""

from collections.abc import Callable, Collection, Mapping
from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.i18n import _, ngettext
from coema_desktop.rules import formations
from coema_desktop.rules.action import Action
from coema_desktop.rules.field import Point, metres_between, point
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.placing import PlaceFigure, SetMap, Unplace
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.widgets import STRETCH, Dialog, Stepper, row, with_caption

USUAL_METRES, MOST_METRES, MOST_COVER = 30, 999, 30


def ask(
    controller: FightController, title: str, accept: str, text: str, then: Callable[[], None], *items: QLayout
) -> None:
    dialog = Dialog(controller.widget, title, accept, text=text)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for item in items:
        dialog.body.addLayout(item)
    dialog.accepted.connect(then)
    dialog.open()
    first: QWidget | None = dialog.focusWidget()
    if first:
        first.clearFocus()
        first.setFocus(Qt.FocusReason.TabFocusReason)  # which selects its number, to be typed over


def placings(places: Mapping[str, Point]) -> list[Action]:
    return [PlaceFigure(on=id, at=at) for id, at in places.items()]


def unplaced(fight: AnyFight) -> list[str]:
    return [id for id, each in fight.combatants.items() if each.at is None]


def places_for_the_rest(fight: AnyFight) -> dict[str, Point]:
    ids, frame = unplaced(fight), fight.map.frame if fight.map else None
    if frame and len(ids) == len(fight.combatants):
        return formations.lined_up(fight, min(formations.USUAL_GAP, frame.width / 2))
    return dict(zip(ids, formations.places_for(fight, (fight[id].side for id in ids)), strict=True))


def ask_line_up(controller: FightController, then: Callable[[], None]) -> None:
    metres = Stepper(_("Metres between them"), 1, MOST_METRES)
    metres.set_value(USUAL_METRES)

    def line_up() -> None:
        controller.do_all(placings(formations.lined_up(controller.fight, metres.value())))
        then()

    text = _("The two sides face each other. Then drag anybody, or give them a distance and a cover.")
    ask(controller, _("Line the sides up"), _("Line up"), text, line_up, row(with_caption(metres), STRETCH))


def ask_distance(controller: FightController, ids: Collection[str]) -> None:
    """A number that all share and that is left as it is changes nothing."""
    fight = controller.fight
    figures = [each for id, each in fight.combatants.items() if id in ids and each.at is not None]
    gaps = [
        metres_between(each.at, enemy)
        for each in figures
        if (enemy := formations.nearest_enemy(fight, each.id, ids)) is not None
    ]
    metres, cover = Stepper(_("Metres"), 0, MOST_METRES), Stepper(_("Cover"), 0, MOST_COVER)
    metres.set_value(min(gaps, default=0))
    metres.setEnabled(bool(gaps))
    cover.set_value(max(each.cover for each in figures))
    offered, typed = metres.value(), list[str]()
    metres.field.lineEdit().textEdited.connect(typed.append)

    def place() -> None:
        moves = typed or metres.value() != offered
        places = formations.at_distance(fight, ids, metres.value()) if moves else {}
        actions = [PlaceFigure(on=f.id, at=places.get(f.id, f.at), cover=cover.value()) for f in figures]
        if changes := [a for a in actions if (a.at, a.cover) != (fight[a.on].at, fight[a.on].cover)]:
            controller.do_all(changes)

    many = ngettext("{count} figure", "{count} figures", len(figures)).format(count=len(figures))
    title = figures[0].name if len(figures) == 1 else many
    text = _("The distance is from the nearest enemy. Cover lasts until the figure moves.")
    ask(controller, title, _("Place"), text, place, row(with_caption(metres), with_caption(cover), STRETCH))


def move_to(controller: FightController, ids: Collection[str], at: Point) -> None:
    """A group keeps its shape."""
    now = {id: each.at for id, each in controller.fight.combatants.items() if id in ids and each.at}
    dx, dy = at[0] - fmean(x for x, _y in now.values()), at[1] - fmean(y for _x, y in now.values())
    controller.do_all(placings({id: point(x + dx, y + dy) for id, (x, y) in now.items()}))


def remove_field(controller: FightController) -> None:
    fight = controller.fight
    placed = tuple(id for id, each in fight.combatants.items() if each.at is not None)
    controller.do_all([*([Unplace(on=placed)] if placed else []), *([SetMap()] if fight.map else [])])

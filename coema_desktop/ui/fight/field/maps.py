"""Changes to the map: its picture, that picture's scale, and the hidden areas."""

from dataclasses import replace
from math import dist

from coema_desktop.i18n import _
from coema_desktop.play.pictures import Picture
from coema_desktop.rules.field import Area, Map, Point, point
from coema_desktop.rules.placing import PlaceFigure, SetMap
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.field.setting_up import ask, places_for_the_rest, placings
from coema_desktop.ui.widgets import STRETCH, Check, DecimalField, row, with_caption

USUAL_WIDTH = 50  # metres, until the master sets the scale


def _map(controller: FightController) -> Map:
    return controller.fight.map or Map()


def lay_picture(controller: FightController, picture: Picture) -> None:
    """Under the figures. Anybody without a place gets one on it."""
    fight = controller.fight.clone()
    crowd = Area.around([each.at for each in fight.combatants.values() if each.at] or [(0, 0)])
    width = picture.metres_wide or max(USUAL_WIDTH, 1.25 * crowd.width)
    height, (x, y) = width * picture.height / picture.width, crowd.centre
    frame = Area(*point(x - width / 2, y - height / 2), round(width, 3), round(height, 3))
    fight.map = replace(_map(controller), picture=picture.id, frame=frame)
    controller.do_all([SetMap(map=fight.map), *placings(places_for_the_rest(fight))])


def remove_picture(controller: FightController) -> None:
    controller.do(SetMap(map=Map(hidden=_map(controller).hidden)))


def ask_scale(controller: FightController, start: Point, end: Point, fresh: bool) -> None:
    """Figures keep their distances under a `fresh` picture, and else their places on it."""
    metres = DecimalField(_("Metres"), 0.1, 9999)
    metres.set_value(round(dist(start, end), 1))
    along = Check(_("Figures keep their places on the map"), not fresh)

    def rescale() -> None:
        ground, factor = _map(controller), (metres.value() or 1) / dist(start, end)
        if not ground.frame:
            return
        x, y = ground.frame.centre
        moves = [
            PlaceFigure(
                on=id, at=point(x + (f.at[0] - x) * factor, y + (f.at[1] - y) * factor), cover=f.cover
            )
            for id, f in controller.fight.combatants.items()
            if f.at and along.isChecked()
        ]
        controller.do_all([SetMap(map=ground.scaled(factor, (x, y))), *moves])

    text = _("How far apart are the two points?")
    ask(
        controller,
        _("The map’s scale"),
        _("Apply"),
        text,
        rescale,
        row(with_caption(metres), STRETCH),
        row(along),
    )


def hide(controller: FightController, area: Area) -> None:
    if area.width and area.height:
        ground = _map(controller)
        controller.do(SetMap(map=replace(ground, hidden=(*ground.hidden, area))))


def reveal(controller: FightController, area: Area) -> None:
    ground = _map(controller)
    controller.do(SetMap(map=replace(ground, hidden=tuple(each for each in ground.hidden if each != area))))

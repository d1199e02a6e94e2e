"""A CoeMa figure as the silhouette shows it."""

from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import AIMING
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.widgets.silhouette import BodyView, PartView


def body_view(figure: Figure, *, aiming: bool = False) -> BodyView:
    sheet = figure.sheet
    parts = {
        part: PartView(
            points=figure.points(part),
            maximum=sheet.hit_points[part],
            state=figure.part_state(part),
            armour=sheet.armour.get(part),
            armour_bonus=figure.armour_term(part).amount,
            aim=AIMING[part] if aiming else None,
        )
        for part in PARTS
    }
    return BodyView(sheet.outline, parts)

"""What lists say of a CoeMa sheet."""

from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.games.coema.sheet.body import body_view
from coema_desktop.ui.kit.rows import RowContent
from coema_desktop.words.coema.catalogue.summaries import how_it_fights
from coema_desktop.words.coema.names import status_name
from coema_desktop.words.naming import dotted


def character_row(sheet: Character) -> RowContent:
    figure = Figure.of(sheet)
    status = "" if figure.status == "able" else status_name(figure.status)
    return RowContent(
        detail=dotted(status, sheet.profession.name, sheet.profile.race),
        aside=f"{sum(map(figure.points, PARTS))}/{sum(sheet.hit_points.values())}",
        tone="hurt" if status or figure.is_hurt(*PARTS) else "muted",
        picture=body_view(figure),
        dimmed=figure.status == "dead",
    )


def character_facts(sheet: Character) -> RowContent:
    most = sum(sheet.hit_points.values())
    left = most - sum(sheet.wounds.values())
    points = _("{points} HP").format(points=most if left == most else f"{left}/{most}")
    down = "" if sheet.status == "able" else status_name(sheet.status)
    line = dotted(down, sheet.profession.name, how_it_fights(sheet))
    return RowContent(line, points, body_view(Figure.of(sheet)), detail_tone="hurt" if down else "muted")

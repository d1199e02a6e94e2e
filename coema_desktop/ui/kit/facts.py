"""What a list says of a sheet."""

from typing import Any

from coema_desktop.i18n import _
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.games.coema.body import body_view
from coema_desktop.ui.widgets.rows import RowContent
from coema_desktop.ui.widgets.silhouette import BodyView
from coema_desktop.words.coema.catalogue.summaries import how_it_fights
from coema_desktop.words.coema.names import status_name
from coema_desktop.words.naming import dotted


def sheet_facts(sheet: Sheet) -> RowContent:
    if not isinstance(sheet, Character):
        return _typed_facts(sheet)
    most = sum(sheet.hit_points.values())
    left = most - sum(sheet.wounds.values())
    points = _("{points} HP").format(points=most if left == most else f"{left}/{most}")
    down = "" if sheet.status == "able" else status_name(sheet.status)
    line = dotted(down, sheet.profession.name, how_it_fights(sheet))
    return RowContent(line, points, body_view(Figure.of(sheet)), detail_tone="hurt" if down else "muted")


def _typed_facts(sheet: Any) -> RowContent:
    from coema_desktop.words.freeform import health
    from coema_desktop.words.freeform.forms import form_of

    line = dotted(*(f"{name} {value}" for name, value in form_of(sheet).facts))
    return RowContent(line, health(sheet), BodyView())

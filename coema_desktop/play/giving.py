"""One character gives something to another."""

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Line
from coema_desktop.i18n import _
from coema_desktop.play.adventures import diary
from coema_desktop.play.desk import Desk, Row
from coema_desktop.play.operation import CHARACTER
from coema_desktop.play.stored_sheets import sheet_of, write_sheet
from coema_desktop.rules.goods import Good, holdings_of
from coema_desktop.words.goods import good_name
from coema_desktop.words.numbers import number
from coema_desktop.words.speaker import refusing


def receivers(desk: Desk, giver: int) -> list[Row]:
    """Everybody else of the same game, the players first."""
    game = desk.record(giver).system
    others = (row for row in desk.rows(CHARACTER) if row.system == game and row.id != giver)
    return sorted(others, key=lambda row: row.kind != "pc")


def give(desk: Desk, giver: int, taker: int, good: Good) -> None:
    """One undo step for both sheets and the diary, in a fight or out of one."""
    name = good_name(good)
    with refusing(), desk.operation(_("Give “{name}”").format(name=name)) as operation:
        records = operation.get(giver), operation.get(taker)
        if giver == taker or records[0].system != records[1].system:
            raise UserError(_("Choose another character of the same game"))
        poorer, richer = map(sheet_of, records)
        sheets = holdings_of(poorer).give(poorer, richer, good._replace(label=name))
        for record, sheet in zip(records, sheets, strict=True):
            write_sheet(operation, record, sheet)
        text = _("{giver} gives to {taker}").format(giver=poorer.name, taker=richer.name)
        what = name if good.count == 1 else f"{name} × {number(good.count)}"
        diary.note(operation, (giver, taker), Line(text, what, "loot"))

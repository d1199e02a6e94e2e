"""The numbers that a Kairon player uses, worked out from the sheet. Conditions are left out."""

from coema_desktop.i18n import _, pgettext
from coema_desktop.rules.breakdown import add_up
from coema_desktop.rules.kairon.character import LEVELS, METRES_PER_AGILITY, Fighter, KaironSheet
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.words.freeform.forms import Row, Total
from coema_desktop.words.numbers import number


def of_sheet() -> list[Total]:
    pace = _("{metres} × Agility").format(metres=METRES_PER_AGILITY)
    return [
        Total(_("Initiative"), lambda sheet: number(sheet.initiative), _("Acumen + Agility")),
        Total(_("Move"), lambda sheet: f"{sheet.pace} m", pace),
    ]


def threshold() -> Total:
    return Total(_("Threshold"), _threshold, _("A d12 at or under it succeeds: primary + secondary + level"))


def of_weapon() -> list[Total]:
    return [
        threshold(),
        Total(
            pgettext("column", "Deals"),
            _damage,
            _("With its level and abilities; the low die and defence come later"),
        ),
        Total(
            _("Attacks"), lambda _sheet, row: number(LEVELS[row["level"]].attacks), _("With one main action")
        ),
    ]


def _threshold(sheet: KaironSheet, row: Row) -> str:
    try:
        terms = Fighter.of(sheet).training(row["primary"], row["secondary"], row["level"])
    except Forbidden:  # it names a characteristic that the sheet has lost
        return "–"
    return number(add_up(*terms).total)


def _damage(sheet: KaironSheet, row: Row) -> str:
    heavy = sheet.figure("heavy_damage") if row["heavy"] else 0
    return number(row["damage"] + LEVELS[row["level"]].damage + heavy)

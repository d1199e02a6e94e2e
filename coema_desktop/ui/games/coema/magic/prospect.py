"""What a piece of magic comes to before its dice: the sums, and the odds for each length of ritual."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.i18n import _, pgettext
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.casting import Cast, Casting
from coema_desktop.rules.coema.magic.crafts import BrewPotion, Craft
from coema_desktop.rules.coema.magic.summoning import Summon
from coema_desktop.rules.coema.magic.using import DrinkPotion, MasterItem, ReadScroll
from coema_desktop.rules.coema.odds.spells import CastingOdds, casting_odds, mean_cost, ritual_odds
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.odds import odds_of
from coema_desktop.ui.theme import Token, px
from coema_desktop.ui.widgets import column, label, set_tooltip
from coema_desktop.ui.widgets.painting import CENTER, draw_box, draw_text, smooth_painter, text_width
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.numbers import number, spaced_sign

MOST_LENGTHS = 6
_LINE = 17


def spread(rows: Sequence[CastingOdds]) -> Sequence[CastingOdds]:
    """Of a long ritual: the shortest and the whole, and some lengths evenly between."""
    last = len(rows) - 1
    if last < MOST_LENGTHS:
        return rows
    return [rows[round(step * last / (MOST_LENGTHS - 1))] for step in range(MOST_LENGTHS)]


class OddsTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[str, ...]] = []  # the headings first
        self._inks: list[Token] = []
        self._chosen = 0
        set_tooltip(self, _("Haste makes the control harder. VOL is what the mage loses, on average."))
        self.setAccessibleName(_("Chances of the spell"))
        self.setMaximumWidth(px(320))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_rows(self, rows: Sequence[CastingOdds], casting: Casting, by_length: bool) -> None:
        costs = [mean_cost(casting._replace(skipped=row.skipped)) for row in rows]
        columns: list[tuple[str, Token, list[str]]] = [
            (_("Rounds"), "text", [str(row.rounds) for row in rows] if by_length else []),
            (_("Works"), "chance", [percent(row.works) for row in rows]),
            (pgettext("a narrow column", "Control"), "chance", [percent(row.controlled) for row in rows]),
            ("VOL", "magic", [number(-round(float(cost), 1)) for cost in costs]),
        ]
        if any(row.knocks_out for row in rows):
            columns.append((_("Faints"), "magic", [percent(row.knocks_out) for row in rows]))
        if any(row.kills for row in rows):
            columns.append((_("Dies"), "hurt", [percent(row.kills) for row in rows]))
        self._inks = [ink for _name, ink, cells in columns if cells]
        self.lines = list(zip(*((name, *cells) for name, _ink, cells in columns if cells), strict=True))
        self._chosen = next((n for n, row in enumerate(rows, 1) if row.skipped == casting.skipped), 0)
        told = (", ".join(map(" ".join, zip(self.lines[0], line, strict=True))) for line in self.lines[1:])
        self.setAccessibleDescription("; ".join(told))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(_LINE) * len(self.lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        needs = [
            max(text_width(text, "small") for text in cells) + 2 for cells in zip(*self.lines, strict=True)
        ]
        spare = (self.width() - sum(needs)) / max(1, len(needs))
        with smooth_painter(self) as painter:
            for nth, line in enumerate(self.lines):
                band = QRectF(0, nth * px(_LINE), self.width(), px(_LINE))
                chosen = bool(nth) and nth == self._chosen
                if chosen:
                    draw_box(painter, band, "accent_tint", None, 4)
                left = 0.0
                for text, ink, need in zip(line, self._inks, needs, strict=True):
                    cell = QRectF(left, band.top(), need + spare, band.height())
                    left = cell.right()
                    token = ink if nth and text != percent(0) else "faint"
                    draw_text(painter, cell, text, "small_strong" if chosen else "small", token, CENTER)


class Prospect(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._sums = label("", "small", wrap=True)
        self._chance = label("", "strong", "chance")
        self._odds = OddsTable()
        column(self._sums, self._odds, self._chance, spacing=4, on=self)

    def show_action(
        self, fight: CoemaFight, action: Action | None, with_odds: bool, done: int = 0, brief: bool = False
    ) -> None:
        """`done` is the rounds of ritual behind the caster, so shorter rituals are no longer a choice.

        If `brief`, a casting shows only the odds of the chosen length.
        """
        sums, chance, casting = "", "", None
        rows: Sequence[CastingOdds] = ()
        if action is None or action.refusal(fight):
            action = None
        if isinstance(action, Cast):
            casting = action.prepare(fight)[0]
            if with_odds:
                rows = (
                    [casting_odds(fight, casting)]
                    if brief
                    else spread(ritual_odds(fight, action)[::-1][done:])
                )
        elif isinstance(action, Craft | Summon):
            casting = action.prepare(fight)
            rows = [casting_odds(fight, casting)] if with_odds else ()
        if with_odds and action and _has_own_chance(fight, action):
            told = _("At least one dose: {chance}") if isinstance(action, Craft) else _("It works: {chance}")
            chance = told.format(chance=percent(odds_of(fight, action).success))
        if casting:
            sums = "" if brief and rows else _sums(casting)
            self._odds.show_rows(rows, casting, isinstance(action, Cast))
        self._odds.setVisible(bool(rows))
        for line, text in ((self._sums, sums), (self._chance, chance)):
            line.setText(text)
            line.setVisible(bool(text))


def _has_own_chance(fight: CoemaFight, action: Action) -> bool:
    """Whether it turns on some other roll than a casting."""
    if isinstance(action, ReadScroll | DrinkPotion):
        release = action.prepare(fight)
        resisted = release.spell.resisted and len(release.targets) == 1
        return resisted or (isinstance(action, DrinkPotion) and action.resist_poison)
    return isinstance(action, MasterItem | BrewPotion)


def _sums(casting: Casting) -> str:
    rolls = (
        (_("Casting"), "d10", casting.bonus, casting.difficulty),
        (_("Control"), "d20", casting.will, casting.difficulty + casting.skipped),
    )
    return "\n".join(f"{name}: {die} {spaced_sign(bonus.total)} ≥ {goal}" for name, die, bonus, goal in rolls)

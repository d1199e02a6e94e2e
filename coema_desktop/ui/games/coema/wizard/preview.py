"""The character so far: hit points, load and the six budgets."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation.choices import with_one_more
from coema_desktop.rules.coema.body import Characteristic
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import budget_left
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import KG_PER_FOR
from coema_desktop.rules.coema.skills import GROUPS, Group
from coema_desktop.ui.games.coema.sheet.body import body_view
from coema_desktop.ui.games.coema.wizard.page import points_to_spend
from coema_desktop.ui.theme import Token, px
from coema_desktop.ui.widgets import STRETCH, EmphasisLabel, Meter, Panel, column, divider, label, row
from coema_desktop.ui.widgets.painting import RIGHT, draw_box, draw_meter, draw_text, smooth_painter
from coema_desktop.ui.widgets.silhouette import Silhouette
from coema_desktop.words.coema.names import characteristic_name, group_name
from coema_desktop.words.numbers import number, signed


class _Budget(QWidget):
    def __init__(self, group: Group) -> None:
        super().__init__()
        self._group = group
        self._budget = self._left = self._gain = 0
        self._largest = 1
        self._spending = False
        self.setAccessibleName(group)
        self.setFixedHeight(px(24))

    def redraw(self, sheet: Character, then: Character, spending: bool) -> None:
        group = self._group
        self._budget, self._left, self._spending = sheet.budget(group), budget_left(sheet, group), spending
        self._gain = then.budget(group) - self._budget
        self._largest = max(map(sheet.budget, GROUPS)) + 1
        self.setAccessibleDescription(f"{group_name(group)}: {self._budget}. {points_to_spend(self._left)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height, over = self.width(), self.height(), self._left < 0
        track = width - px(170) - px(50)
        bar = QRectF(px(170), height / 2 - 3, track * self._budget / self._largest, 6)
        ink: Token = "hurt" if over else "text"
        with smooth_painter(self) as painter:
            draw_text(painter, QRectF(0, 0, px(62), height), self._group, "small_strong")
            draw_text(painter, QRectF(px(64), 0, px(104), height), group_name(self._group), "small", "muted")
            first, second = (QRectF(width - px(x), 0, px(22), height) for x in (48, 22))
            if self._spending or over:
                draw_meter(
                    painter,
                    bar,
                    self._budget if over else self._left,
                    self._budget,
                    "hurt" if over else "pip",
                )
                draw_text(painter, first, number(self._left), "small_strong", ink, RIGHT)
                draw_text(painter, second.translated(-px(3), 0), f"/{self._budget}", "faint")
            else:
                draw_box(painter, bar, "pip", radius=3)
                draw_text(painter, first, number(self._budget), "small_strong", ink, RIGHT)
                if self._gain:
                    draw_box(painter, QRectF(bar.right() + 1, bar.top(), 6, 6), "accent", radius=3)
                    draw_text(painter, second, signed(self._gain), "small_strong", "accent", RIGHT)


class Preview(Panel):
    def __init__(self) -> None:
        super().__init__("paper", "left")
        self._points = EmphasisLabel("small")
        self._body = Silhouette("pips", selectable=False)
        self._limit = EmphasisLabel()
        self._load = EmphasisLabel("small")
        self._burden = Meter(_("Load"), height=6)
        self._heading = label("", "caption")
        self._supposing = label("", "small", "accent")
        self._budgets = [_Budget(group) for group in GROUPS]
        column(
            row(label(_("Preview"), "caption"), STRETCH, self._points),
            (self._body, 1),
            label(
                _("The head or the torso alone kills: either at 0 is death."),
                "small",
                "hurt",
                wrap=True,
                align="center",
            ),
            divider(),
            column(
                row(label(_("Load limit")), STRETCH, self._limit),
                row((self._burden, 1), self._load),
                spacing=2,
            ),
            divider(),
            column(row(self._heading, STRETCH, self._supposing), 4, *self._budgets, spacing=0),
            spacing=10,
            margins=(22, 22, 22, 12),
            on=self,
        )

    def redraw(self, sheet: Character, raised: Characteristic | None, spending: bool) -> None:
        """While `spending`, a budget shows what is left of it; before, what one more point would add."""
        figure, scores = Figure.of(sheet), sheet.characteristics
        total = sum(sheet.hit_points.values())
        self._points.say(_("{points} hit points · COS {cos}"), "points", points=total, cos=scores["COS"])
        self._body.set_body(body_view(figure))
        self._limit.say(
            f"{KG_PER_FOR} × FOR {scores['FOR']} = {{limit}}", "limit", limit=f"{sheet.load_limit} kg"
        )
        over, penalty = sheet.load > sheet.load_limit, figure.load_penalty
        carried = _("{load} carried, PRO {penalty}") if penalty else _("{load} carried")
        self._load.say(carried, "load", "penalty", load=f"{number(sheet.load)} kg", penalty=signed(-penalty))
        self._load.set_tone("hurt" if over else "muted")
        self._burden.set_value(sheet.load, sheet.load_limit, "hurt" if over else "pip")
        for each in (self._load, self._burden):
            each.setVisible(sheet.load > 0)
        then = with_one_more(sheet, raised) if raised else sheet
        self._heading.setText(_("Skill points left") if spending else _("Points for skills"))
        self._supposing.setText(
            _("with {name} {value}").format(
                name=characteristic_name(raised), value=then.characteristics[raised]
            )
            if raised
            else ""
        )
        for budget in self._budgets:
            budget.redraw(sheet, then, spending)

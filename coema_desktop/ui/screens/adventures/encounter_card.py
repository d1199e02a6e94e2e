"""One encounter of a scene: who waits there, and how it is likely to go."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import N_, _
from coema_desktop.play.adventures import scenes
from coema_desktop.play.adventures.outlook import Outlook
from coema_desktop.rules.fight import PARTY, AnyFight
from coema_desktop.rules.forecast.verdict import verdict
from coema_desktop.ui.fight.forecast.tones import VERDICT_TONES
from coema_desktop.ui.kit.facts import sheet_facts
from coema_desktop.ui.kit.host import Command, Host, reporting
from coema_desktop.ui.kit.records.commands import pop_menu_under
from coema_desktop.ui.screens.adventures.forecasts import Forecasts
from coema_desktop.ui.screens.encounters.overview import standing
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Chip,
    ElidedLabel,
    Panel,
    button,
    column,
    icon_button,
    label,
    row,
)
from coema_desktop.ui.widgets.painting import CENTER, draw_text, smooth_painter
from coema_desktop.ui.widgets.silhouette import BodyView, draw_thumbnail
from coema_desktop.words.diary import day_text, outcome_name, some_names
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.forecast.outlook import verdict_name
from coema_desktop.words.naming import Names, dotted

_opening = Names(prepared=N_("Start the fight"), running=N_("Resume"), ended=N_("Review"))
_MOST_DRAWN = 12


class EncounterCard(Panel):
    def __init__(
        self, host: Host, adventure: int, outlook: Outlook, forecasts: Forecasts, detach: Callable[[], None]
    ) -> None:
        super().__init__("card")
        self._host, self._adventure, self._outlook, self._forecasts = host, adventure, outlook, forecasts
        self.setAccessibleName(outlook.name)
        self._verdict, self._odds = Chip(), label("", "muted", wrap=True)
        self._ask = button(_("Work out who would win"), partial(self._show_forecast, True), "link")
        self.opening = Command(_opening(outlook.phase), self._start, "swords")
        start = button(
            _opening(outlook.phase), self._start, "normal" if outlook.phase == "ended" else "primary"
        )
        prepare = [Command(_("Prepare it"), self._start, "edit")] if outlook.phase == "prepared" else []
        commands = [*prepare, Command(_("Take out of the scene"), detach, "close")]
        more = icon_button(
            "more", _("Commands for {name}").format(name=outlook.name), lambda: pop_menu_under(more, commands)
        )
        title = row(ElidedLabel(outlook.name, "section"), self._verdict, STRETCH, start, more)
        facts = column(
            STRETCH, label(_facts(outlook), "muted", wrap=True), self._odds, self._ask, STRETCH, spacing=2
        )
        foes = [(_Foes(outlook.fight), 1)] if outlook.fight else []
        warnings = [label(text, "strong", "hurt", wrap=True) for text in _fallen_early(outlook)]
        body = row(*foes, (facts, 1), spacing=16)
        column(title, body, *warnings, spacing=4, margins=(16, 10, 10, 10), on=self)
        forecasts.changed.connect(self._forecast_changed)
        self._show_forecast()

    def _forecast_changed(self) -> None:
        if self.isVisible():
            self._show_forecast()

    def _show_forecast(self, requested: bool = False) -> None:
        tally = self._forecasts.of(self._outlook, requested)
        coming = self._forecasts.is_coming(self._outlook.id)
        self._verdict.setVisible(bool(tally))
        self._odds.setVisible(bool(tally) or coming)
        self._ask.setVisible(self._forecasts.is_foreseeable(self._outlook) and not tally and not coming)
        self._odds.setText(_("Playing the fight out…"))
        if tally:
            self._verdict.setText(verdict_name(verdict(tally, PARTY)))
            self._verdict.set_tone(VERDICT_TONES[verdict(tally, PARTY)])
            told = _("The party wins {wins}; an ally dies {dies}")
            self._odds.setText(told.format(wins=percent(tally.win(PARTY)), dies=percent(tally.loss(PARTY))))

    def _start(self) -> None:
        with reporting(self):
            scenes.bring_party(self._host.desk, self._adventure, self._outlook.id)
            self._host.go("fight", self._outlook.id)


def _facts(outlook: Outlook) -> str:
    if not (fight := outlook.fight):
        return _("This encounter is damaged")
    if outlook.phase == "ended":
        return dotted(day_text(outlook.ended_on), outcome_name(fight))
    hidden = some_names([each.name for each in fight.combatants.values() if each.hidden])
    return dotted(standing(fight), _("unseen: {names}").format(names=hidden) if hidden else "")


def _fallen_early(outlook: Outlook) -> list[str]:
    """A villain keeps a place in later scenes, whatever became of it in an earlier one."""
    waiting = outlook.fight.combatants.values() if outlook.fight and outlook.phase == "prepared" else ()
    dead = [each.name for each in waiting if each.dead]
    down = [each.name for each in waiting if each.in_fight and not each.able and not each.dead]
    told = (_("Dead before it starts: {names}"), dead), (_("In no state to fight: {names}"), down)
    return [text.format(names=some_names(names)) for text, names in told if names]


class _Foes(QWidget):
    def __init__(self, fight: AnyFight) -> None:
        super().__init__()
        foes = [each for each in fight.combatants.values() if each.side != PARTY]
        self._count = len(foes)
        self._drawn = [(each, sheet_facts(each.present_sheet()).picture) for each in foes[:_MOST_DRAWN]]
        self.setAccessibleName(", ".join(each.name for each, _body in self._drawn))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(140), px(80 if self._count else 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        step, tall = px(72), self.height() - px(20)
        room = min(self.width() // step, _MOST_DRAWN)
        shown = self._drawn if self._count <= room else self._drawn[: room - 1]
        with smooth_painter(self) as painter:
            for place, (foe, body) in enumerate(shown):
                area = QRectF(place * step, 0, step - 4, tall)
                view = body if isinstance(body, BodyView) else BodyView()
                draw_thumbnail(painter, area.adjusted(8, 0, -8, 0), view, dimmed=not foe.able)
                draw_text(
                    painter,
                    QRectF(area.left(), tall, area.width(), px(20)),
                    foe.name,
                    "small",
                    "muted",
                    CENTER,
                )
            if more := self._count - len(shown):
                draw_text(
                    painter, QRectF(len(shown) * step, 0, step, tall), f"+{more}", "number", "muted", CENTER
                )

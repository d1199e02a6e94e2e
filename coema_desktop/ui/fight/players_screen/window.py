"""The players' window. It draws what the `Tv` says, and is given only what players may know."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.desk import Notice
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.field_view import FieldView, FieldViews
from coema_desktop.play.operation import ENCOUNTER
from coema_desktop.play.players_view import PlayersView, allies_view, party_view, players_view
from coema_desktop.rules.reach import has_field
from coema_desktop.storage.tables import LIVE
from coema_desktop.ui.fight.field.surface import Surface
from coema_desktop.ui.fight.players_screen import figures, paused, stills
from coema_desktop.ui.kit.keys import CURTAIN_KEY
from coema_desktop.ui.kit.pictures import load_image
from coema_desktop.ui.kit.tv import CURTAIN, Showing, Tv
from coema_desktop.ui.theme import colour
from coema_desktop.ui.widgets.painting import smooth_painter

WIDTH, HEIGHT = 760, 480  # the least that it is drawn at before scaling, so that it reads from across a room
MOST_ACTIONS = 30
NOBODY = PlayersView(0, (), ())


class PlayersWindow(QWidget):
    def __init__(self, tv: Tv, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._tv = tv
        self.showing, self.view, self.picture = CURTAIN, NOBODY, QImage()
        self._field_views = FieldViews()
        self.surface = Surface(tv.desk, for_players=True)
        self.surface.setParent(self)
        self.surface.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.surface.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(640, 360)
        self.resize(1024, 576)
        QShortcut(QKeySequence(CURTAIN_KEY), self, tv.toggle_curtain)
        tv.outdated.connect(self._read)
        stop = tv.desk.listen(self._library_changed)
        self.destroyed.connect(lambda: stop())

    def obey(self) -> None:
        """Opens, shuts or redraws, after the master has chosen."""
        self.setWindowTitle(_("Players’ screen"))
        self.setAccessibleName(_("Players’ screen"))
        self._read()
        field = None if self.surface.isHidden() else self.surface.field
        paused.keep(self._tv.desk, paused.Paused(self.view, field) if self._tv.paused else None)
        if not self._tv.is_on:
            self.hide()
        elif not self.isVisible():
            self._open()

    def _open(self) -> None:
        """On a second display if there is one, and filling it."""
        parent = self.parentWidget()
        if others := [each for each in QGuiApplication.screens() if parent and each is not parent.screen()]:
            self.setGeometry(others[0].geometry())
            self.showFullScreen()
        self.show()
        self.raise_()

    def _library_changed(self, notice: Notice) -> None:
        tv = self._tv
        followed = tv.open_fight and tv.open_fight.id == tv.showing.record
        if not followed and (tv.showing.kind == "party" or tv.showing.record in notice.records):
            self._read()

    def _read(self) -> None:
        if self._tv.paused and self._tv.showing == self.showing:
            return
        if self._tv.showing != self.showing:
            self._field_views = FieldViews()
            self._show_field(None)
        self.showing = showing = self._tv.showing
        try:
            self.view = self._view_of(showing) if showing.record else NOBODY
            self.picture = load_image(self._tv.desk, showing.picture) if showing.picture else QImage()
        except UserError:  # deleted or damaged, which the master learns on that record's own screen
            self._tv.show(CURTAIN)
            return
        names = ", ".join(seen.name for seen in self.view.order)
        self.setAccessibleDescription(names or showing.text or showing.title)
        self.update()

    def _view_of(self, showing: Showing) -> PlayersView:
        desk, encounter = self._tv.desk, self._tv.open_fight
        if self._tv.paused:  # since before a restart
            view, field = paused.recall(desk)
            self._show_field(field)
            return view
        if not encounter or encounter.id != showing.record:
            record = desk.record(showing.record)
            if record.place != LIVE:
                raise UserError(record.name)
            if record.type != ENCOUNTER:
                return party_view(desk, record.id)
            encounter = Encounter(desk, record.id)
            encounter.close()
        if showing.kind == "party":
            return allies_view(encounter.fight)
        self._show_field(self._field_views.for_players(encounter) if has_field(encounter.fight) else None)
        return players_view(encounter.fight, encounter.log(MOST_ACTIONS))

    def _show_field(self, field: FieldView | None) -> None:
        self.surface.show_field(field or FieldView())
        self.surface.setVisible(field is not None)

    def _page(self) -> tuple[QRectF, float]:
        """What it is drawn on, and how many times that is enlarged."""
        scale = min(self.height() / HEIGHT, self.width() / WIDTH)
        return QRectF(0, 0, self.width() / scale, self.height() / scale), scale

    def resizeEvent(self, event: QResizeEvent) -> None:
        area, scale = self._page()
        place = figures.field_area(area)
        self.surface.magnified = scale
        self.surface.setGeometry(QRectF(place.topLeft() * scale, place.size() * scale).toRect())

    def closeEvent(self, event: QCloseEvent) -> None:
        parent = self.parentWidget()
        if parent and parent.isVisible():  # shut with the whole application, it comes back with it
            self._tv.turn_off()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, scale = self._page()
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), colour("background"))
            painter.scale(scale, scale)
            match self.showing.kind:
                case "fight" if not self.surface.isHidden():
                    figures.paint_around_field(painter, area, self.view)
                case "fight":
                    figures.paint_fight(painter, area, self.view)
                case "party":
                    figures.paint_party(painter, area, self.view)
                case "text":
                    stills.paint_text(painter, area, self.showing.title, self.showing.text)
                case "picture":
                    stills.paint_picture(painter, area, self.picture)
                case _:
                    stills.paint_curtain(painter, area)

"""The four tables and the damage factor, as this encounter plays them."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.breakage.usual import make_usual
from coema_desktop.play.desk import Desk
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.action import Action
from coema_desktop.rules.breakage_tables import (
    GREATEST_FACTOR,
    HARDEST_SAVE,
    HARMS,
    LOCATIONS,
    MOST_FACES,
    MOST_POINTS,
    Armour,
    Container,
    Material,
    Spot,
    Tables,
)
from coema_desktop.rules.master import Configure
from coema_desktop.ui.fight.breakage.grid import Column, Grid
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    DecimalField,
    Dialog,
    Option,
    Spin,
    Tabs,
    button,
    label,
    options_of,
    row,
)
from coema_desktop.words.breakage.names import (
    armour_kind_name,
    container_name,
    harm_name,
    location_name,
    substance_name,
)
from coema_desktop.words.common import system_name


class TablesDialog(Dialog):
    def __init__(
        self, parent: QWidget, desk: Desk, encounter: Encounter, do: Callable[[Action], None]
    ) -> None:
        ours = _("The original tables are lost, so these figures are our own. Change them as you like.")
        super().__init__(parent, _("Breakage tables"), _("Apply"), text=ours, width=900)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._parent, self._desk, self._encounter, self._do = parent, desk, encounter, do
        self._system = encounter.fight.system.id
        self._grids, self._pages = self._make_grids(), QStackedWidget()
        titles = (_("Base saves"), _("Containers"), _("Body locations"), _("Kinds of armour"))
        tabs = Tabs(_("Which table"), [Option(place, title) for place, title in enumerate(titles)])
        tabs.set_value(0)
        tabs.chosen.connect(self._turn_to)
        for grid in self._grids.values():
            self._pages.addWidget(grid)
        factor = _("Damage factor of {system}").format(system=system_name(self._system))
        self._factor, self._own_save = (
            DecimalField(factor, 0, GREATEST_FACTOR),
            Spin(_("Armour’s own save"), 0, HARDEST_SAVE),
        )
        figures = row(label(factor), self._factor, 16, label(_("Armour’s own save")), self._own_save, STRETCH)
        for field in (self._factor, self._own_save):
            field.setFixedWidth(px(76))
        self._usual = Check(_("Start later encounters from these"))
        restore = button(_("Back to our figures"), self._restore, "link")
        restore.setAutoDefault(False)
        self.extras.addWidget(self._usual)
        figures.addWidget(restore)
        self.body.addWidget(tabs)
        self.body.addWidget(self._pages, 1)
        self.body.addLayout(figures)
        self._grids["locations"].changed.connect(self._show_die)
        self.accepted.connect(self._apply)
        self._show(encounter.fight.options.breakage_tables)
        self.take_room(900, 640)

    def _make_grids(self) -> dict[str, Grid]:
        def materials(present: str) -> list[Option]:
            return options_of(
                substance_name, (*(each.name for each in self._grids["materials"].rows), present)
            )

        material = Column("material", _("Material"), options=materials)
        goals = [Column(harm, harm_name(harm), (0, HARDEST_SAVE)) for harm in HARMS]
        return {
            "materials": Grid(
                _("What d20 + modifiers has to reach. At 0, that harm never breaks it."),
                substance_name,
                [*goals, Column("fragile", _("Fragile"))],
                Material,
            ),
            "containers": Grid(
                _("Immersed, only a watertight one stays dry. Seepage is the risk when it is soaked."),
                container_name,
                [
                    material,
                    Column("watertight", _("Watertight")),
                    Column("seepage", _("Seepage %"), (0, 100)),
                ],
                Container,
            ),
            "locations": Grid("", location_name, [Column("faces", _("Faces"), (0, MOST_FACES))]),
            "armours": Grid(
                _("The points are those of one piece. Magic armour always has a save of its own."),
                armour_kind_name,
                [
                    material,
                    Column("points", _("Points"), (1, MOST_POINTS)),
                    Column("own_save", _("Own save")),
                ],
                Armour,
            ),
        }

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter ends the edit of one figure, of the many that a master changes in a sitting.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _show(self, tables: Tables) -> None:
        die = tables.location_die
        tables = replace(tables, locations=tuple(Spot(name, die.count(name)) for name in LOCATIONS))
        for key, grid in self._grids.items():
            grid.show_rows(getattr(tables, key))
        self._factor.set_value(tables.factor(self._system))
        self._own_save.set_value(tables.own_save)
        self._show_die()

    def _restore(self) -> None:
        self._show(Tables())

    def _turn_to(self, place: int) -> None:
        self._pages.setCurrentIndex(place)
        grid = list(self._grids.values())[place]
        grid.show_rows(grid.rows)  # a material may have been added since

    def _show_die(self) -> None:
        sides = sum(spot.faces for spot in self._grids["locations"].rows)
        told = _("How many faces of the die each location takes. In all, a d{sides}.").format(sides=sides)
        self._grids["locations"].hint.setText(told if sides else _("At least one location needs a face."))
        self.accept_button.setEnabled(bool(sides))

    def _apply(self) -> None:
        options, factor = self._encounter.fight.options, self._factor.value() or 0
        factors = {id: value for id, value in options.breakage_tables.factors.items() if id != self._system}
        factors |= {} if factor == Tables().factor(self._system) else {self._system: factor}
        rows = {key: tuple(grid.rows) for key, grid in self._grids.items()}
        tables = Tables(**rows, own_save=self._own_save.value(), factors=factors)
        if tables != options.breakage_tables:
            self._do(Configure(options=replace(options, breakage_tables=tables)))
        if self._usual.isChecked():
            with reporting(self._parent):
                make_usual(self._desk, tables)

"""A CoeMa character's live sheet."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.games.coema.sheet.characteristics import CharacteristicsStrip
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.games.coema.sheet.equipment import EquipmentCard
from coema_desktop.ui.games.coema.sheet.faults import FaultsBanner
from coema_desktop.ui.games.coema.sheet.profile import ProfileLine
from coema_desktop.ui.games.coema.sheet.skills import SkillsCard
from coema_desktop.ui.games.coema.sheet.wounds import WoundsCard
from coema_desktop.ui.kit.editing.portrait import Portrait
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.kit.sheet_page import Edit, SheetPage
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Chip, set_tooltip
from coema_desktop.words.coema.names import status_name
from coema_desktop.words.coema.sheet.wounds import wound_notes, wound_summary

_THREE_COLUMNS = 920  # the least width for them; below it the equipment goes under the body


class SheetEditor(SheetPage):
    def __init__(self, host: Host, edit: Edit) -> None:
        super().__init__(host, edit)
        self._editing = editing = Editing(self)
        self._portrait = Portrait(editing)
        profile, strip = ProfileLine(editing), CharacteristicsStrip(editing)
        self._wounds, self._skills = WoundsCard(editing), SkillsCard(editing)
        self._equipment = EquipmentCard(editing)
        self._parts = (profile, strip, self._wounds, self._skills, self._equipment)
        self._state, self._faults = Chip("", "hurt"), FaultsBanner(editing)
        self.header.insertWidget(0, self._portrait)
        self.title.addWidget(self._state)
        self.under_title.addWidget(profile)
        self.banners.addWidget(self._faults)
        self._cards, self._wide = QGridLayout(), False
        self._cards.setSpacing(12)
        self.body.addWidget(strip)
        self.body.addLayout(self._cards, 1)
        for card in (self._wounds, self._skills, self._equipment):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._wounds.setMinimumWidth(px(272))
        self._arrange(wide=True)
        self.order_tabs()
        self._state.hide()

    def show_sheet(self, sheet: Sheet) -> None:
        assert isinstance(sheet, Character)
        super().show_sheet(sheet)
        self._editing.show(sheet)
        self._portrait.show_sheet(sheet)
        figure = Figure.of(sheet)
        for part in self._parts:
            part.show_figure(figure)
        state = wound_summary(figure) if figure.status == "able" else status_name(figure.status)
        self._state.setText(state)
        self._state.setVisible(bool(state))
        set_tooltip(self._state, "\n".join(effect for _title, effect in wound_notes(figure)))
        self._faults.show_sheet(sheet)

    def commit(self) -> None:
        self._editing.close()
        super().commit()

    def forget(self) -> None:
        super().forget()
        self._editing.close(keep=False)
        self._equipment.luck_revealed = False
        self.scroller.verticalScrollBar().setValue(0)  # where the next sheet's warnings are

    def sizeHint(self) -> QSize:
        return QSize(px(1000), px(600))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wounds.fit(self.width())
        if (wide := self.width() >= px(_THREE_COLUMNS)) != self._wide:
            self._arrange(wide)

    def _arrange(self, wide: bool) -> None:
        self._wide, cards = wide, self._cards
        for card in (self._wounds, self._skills, self._equipment):
            cards.removeWidget(card)
        cards.addWidget(self._wounds, 0, 0)
        cards.addWidget(self._skills, 0, 1, 1 if wide else 2, 1)
        cards.addWidget(self._equipment, *((0, 2) if wide else (1, 0)))
        for place, share in enumerate((29, 48, 21) if wide else (2, 3, 0)):
            cards.setColumnStretch(place, share)

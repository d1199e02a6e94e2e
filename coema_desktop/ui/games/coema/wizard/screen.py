"""The wizard: steps on the left, a page in the middle, the preview on the right."""

from functools import partial
from typing import ClassVar

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QScrollArea,
    QStackedWidget,
)

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation.draft import STEPS, Draft, Step
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.play.coema.house.rules import HOUSE_RULES
from coema_desktop.play.desk import Notice
from coema_desktop.ui.games.coema.wizard.characteristics import CharacteristicsPage
from coema_desktop.ui.games.coema.wizard.equipment import EquipmentPage
from coema_desktop.ui.games.coema.wizard.magic import MagicPage
from coema_desktop.ui.games.coema.wizard.page import Page, step_name
from coema_desktop.ui.games.coema.wizard.preview import Preview
from coema_desktop.ui.games.coema.wizard.profession import ProfessionPage
from coema_desktop.ui.games.coema.wizard.profile import ProfilePage
from coema_desktop.ui.games.coema.wizard.skills import SkillsPage
from coema_desktop.ui.games.coema.wizard.step_list import StepList
from coema_desktop.ui.games.coema.wizard.summary import SummaryPage
from coema_desktop.ui.kit.host import Command, Host, Screen, offer_undo, reporting
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    ElidedLabel,
    IconLabel,
    button,
    column,
    holder,
    panel,
    row,
    scrolling,
    set_tooltip,
    toast,
)
from coema_desktop.ui.widgets.tab_order import TabOrder, controls

PAGES: dict[Step, type[Page]] = {
    "profile": ProfilePage,
    "characteristics": CharacteristicsPage,
    "profession": ProfessionPage,
    "skills": SkillsPage,
    "magic": MagicPage,
    "equipment": EquipmentPage,
    "summary": SummaryPage,
}
WIDEST_PAGE = 1000
BACK_KEYS, NEXT_KEYS = "Alt+Left", "Alt+Right"


class WizardScreen(Screen):
    immersive: ClassVar[bool] = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.bench = Workbench(host.desk)
        self._pages: dict[Step, tuple[Page, QScrollArea]] = {}
        self._stack = QStackedWidget()
        self._steps = StepList()
        self._steps.chosen.connect(self._go)
        self._steps.discarded.connect(self._discard)
        self._preview = Preview()
        self._tab_order = TabOrder()

        self._back = button(_("Back"), partial(self._turn, -1), icon="chevron-left", tip=BACK_KEYS)
        self._next = button(
            _("Next"), partial(self._turn, 1), "primary", icon="chevron-right", icon_after=True
        )
        self._next.setMinimumWidth(px(120))
        self._print = button(_("Create and print"), partial(self._create, True), icon="print")
        self._finish = button(_("Create the character"), self._create, "primary", icon="check")
        self._why_mark = IconLabel("info", "accent")
        self._why = ElidedLabel("", "muted", "accent")
        close = button(_("Close"), self._close, "quiet", tip=_("The draft is kept for next time"))
        ahead = (self._why_mark, self._why, 4, self._print, self._finish, self._next)
        self._footer = panel(
            row(self._back, close, STRETCH, *ahead, margins=(32, 12, 24, 12)), "background", "top"
        )
        work = row((self._stack, 1), self._preview, spacing=0)
        row(self._steps, (column((work, 1), self._footer, spacing=0), 1), spacing=0, on=self)
        for keys, by in ((BACK_KEYS, -1), (NEXT_KEYS, 1)):
            QShortcut(QKeySequence(keys), self, partial(self._turn, by))
        stop_listening = host.desk.listen(self._noticed)
        self.destroyed.connect(lambda: stop_listening())

    def enter(self, id: int | None) -> None:
        self.bench.read_house()
        self._redraw()
        if cause := self.bench.unreadable:
            self.bench.unreadable = ""
            toast(self, _("The saved draft could not be read: {cause}").format(cause=cause))

    def leave(self) -> None:
        if focused := self.focusWidget():
            focused.clearFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._focus_page()

    def commands(self) -> list[Command]:
        found = [
            Command(step_name(step), partial(self._go, step), "arrow-right", group=_("New character"))
            for step in STEPS
            if self.bench.can_go(step)
        ]
        refusal = next(iter(self.bench.faults().values()), "")
        found.append(Command(_("Create the character"), self._create, "check", refusal=refusal))
        found.append(Command(_("Create and print"), partial(self._create, True), "print", refusal=refusal))
        if not self.bench.draft.is_blank:
            found.append(Command(_("Discard the draft"), self._discard, "trash"))
        return found

    def undo_label(self) -> str:
        return self.bench.last_change()

    def redo_label(self) -> str:
        return self.bench.last_change(redo=True)

    def undo(self) -> None:
        self.bench.turn_back()
        self._redraw()

    def redo(self) -> None:
        self.bench.turn_back(redo=True)
        self._redraw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or event.isAutoRepeat():
            event.ignore()
        elif isinstance(focused, QAbstractButton) and not focused.isChecked():
            focused.click()
        else:
            (self._finish if self.bench.draft.step == "summary" else self._next).click()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._preview.setFixedWidth(max(px(340), min(px(500), round(self.width() * 0.265))))

    def _page(self) -> tuple[Page, QScrollArea]:
        step = self.bench.draft.step
        if step not in self._pages:
            page = PAGES[step](self.host, self.bench)
            page.setMaximumWidth(px(WIDEST_PAGE))
            page.edited.connect(self._redraw)
            page.pointed.connect(self._redraw_preview)
            page.wants_step.connect(self._go)
            self._pages[step] = page, scrolling(holder(row(STRETCH, (page, 1000), STRETCH, spacing=0)))
            self._stack.addWidget(self._pages[step][1])
        return self._pages[step]

    def _redraw(self) -> None:
        step, faults = self.bench.draft.step, self.bench.faults()
        page, area = self._page()
        turned = self._stack.currentWidget() is not area
        page.redraw()
        self._stack.setCurrentWidget(area)
        self._steps.redraw(self.bench)
        self._redraw_preview()
        last = step == "summary"
        why = next(iter(faults.values()), "") if last else faults.get(step, "")
        self._why.setText(why)
        self._why_mark.setVisible(bool(why))
        self._back.setEnabled(step != STEPS[0])
        for each in (self._next, self._print, self._finish):
            each.setVisible(last != (each is self._next))
            each.setEnabled(not why)
            set_tooltip(each, why)
        grown = self._tab_order.follow(page, self._footer, self._steps)
        if turned:
            self._focus_page()
        elif grown:
            QTimer.singleShot(0, self, self._reveal_focus)

    def _reveal_focus(self) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        page, area = self._page()
        if (focused := self.focusWidget()) and page.isAncestorOf(focused):
            area.ensureWidgetVisible(focused)

    def _noticed(self, notice: Notice) -> None:
        if notice.concerns(HOUSE_RULES) and self.isVisible():
            self.enter(None)

    def _redraw_preview(self) -> None:
        spending = STEPS.index(self.bench.draft.step) >= STEPS.index("skills")
        self._preview.redraw(self.bench.sheet, self._page()[0].pointed_at, spending)

    def _focus_page(self) -> None:
        page, area = self._page()
        usable = [each for each in controls(page) if each.isEnabled() and each.isVisibleTo(page)]
        chosen = [each for each in usable if isinstance(each, QAbstractButton) and each.isChecked()]
        fields = [each for each in usable if isinstance(each, QLineEdit | QAbstractSpinBox)]
        # Enter must lead on from a page just opened, not press its first button.
        first = next(iter(fields + chosen), self._finish if self._finish.isEnabled() else self._back)
        first.setFocus(Qt.FocusReason.TabFocusReason)
        area.verticalScrollBar().setValue(0)

    def _go(self, step: Step) -> None:
        self.leave()
        if self.bench.can_go(step):
            self.bench.go(step)
            self._redraw()
        self._focus_page()

    def _turn(self, by: int) -> None:
        step = self.bench.draft.step
        place = STEPS.index(step) + by
        if 0 <= place < len(STEPS) and (by < 0 or not self.bench.fault(step)):
            self._go(STEPS[place])

    def _close(self) -> None:
        self.host.go("characters")

    def _discard(self) -> None:
        self.leave()
        draft = self.bench.draft
        self.bench.discard()
        self._redraw()
        self._focus_page()
        offer_undo(self, _("The draft was discarded"), partial(self._restore, draft))

    def _restore(self, draft: Draft) -> None:
        self.bench.put(draft)
        self._redraw()

    def _create(self, printing: bool = False) -> None:
        self.leave()
        with reporting(self):
            id = self.bench.create()
            screen = self.host.go("characters", id)
            if printing:
                from coema_desktop.ui.dialogs.printing import print_sheets

                print_sheets(screen, self.host.desk, [id])

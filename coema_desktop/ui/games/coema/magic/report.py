"""What came of magic between fights, and what can still be done about it: luck, a mark, the healing."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.choices import lucky_throws
from coema_desktop.play.coema.magic.working import Working
from coema_desktop.play.rolling import Faces
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.cup import Ask, Throw
from coema_desktop.rules.dice import Dice
from coema_desktop.ui.fight.luck import luck_on
from coema_desktop.ui.games.coema.magic.sharing import SharingView, open_sharing
from coema_desktop.ui.kit.dialogs import TONES
from coema_desktop.ui.kit.menus import pop_up
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, Chip, button, card, clear, column, holder, label, row
from coema_desktop.words.log import describe
from coema_desktop.words.speaker import Speaker

Replay = Callable[[Working, Action, Faces, bool], None]
Want = Callable[[Ask, CoemaFight, Callable[[int], None]], None]  # asks for a real die's face


class Report(QWidget):
    def __init__(self, dice: Dice, want: Want, replay: Replay) -> None:
        super().__init__()
        self._dice, self._want, self._replay = dice, want, replay
        self._lines = column(spacing=4)
        self._sharing = SharingView(lambda action: self._again(action=action))
        self._luck = button(_("Luck"), self._offer_luck, "link", icon="clover")
        self._mark = button(_("Give a mark"), lambda: self._again(marked=True), "link")
        self._marked = label(_("A mark is on the sheet"), "muted")
        told = column(
            card(self._lines, margins=12), row(self._luck, self._mark, self._marked, STRETCH), STRETCH
        )
        self._sides = row((told, 4), (self._sharing, 5), spacing=16, on=self)

    def show_working(self, working: Working) -> None:
        self._working, played = working, working.played
        if played is None:
            return
        told = describe(played, working.company)
        lines = column(*(label(str(each), "small", "muted", wrap=True) for each in told.sums), spacing=4)
        for remark in told.remarks:
            badge = [Chip(remark.badge, TONES[remark.tone])] if remark.badge else []
            lines.addLayout(row((label(remark.text, wrap=True), 1), *badge))
        clear(self._lines)
        self._lines.addWidget(shown := holder(lines))
        shown.show()
        self._luck.setVisible(bool(lucky_throws(working.company, played)))
        self._mark.setVisible(bool(working.marks) and not working.marked)
        self._marked.setVisible(working.marked)
        shares = bool(open_sharing(working.company, played))
        self._sharing.show_healing(working.company, played)
        self._sharing.setVisible(shares)
        self._sides.activate()
        if shares:
            self.window().setMinimumWidth(px(880))
            self._sharing.setFocus()

    def _again(self, action: Action | None = None, faces: Faces | None = None, marked: bool = False) -> None:
        working = self._working
        if working.played:
            action = action or working.played.action
            self._replay(working, action, working.faces | (faces or {}), marked or working.marked)

    def _offer_luck(self) -> None:
        company, played, commands = self._working.company, self._working.played, []
        for throw in lucky_throws(company, played) if played else ():
            commands += luck_on(throw, Speaker(company).purpose(throw.ask.purpose), self._reroll, self._boost)
        pop_up(self._luck, commands)

    def _boost(self, throw: Throw) -> None:
        self._again(faces={throw.ask: throw.die._replace(luck=throw.die.luck + 1)})

    def _reroll(self, throw: Throw) -> None:
        def take(face: int) -> None:
            self._again(faces={ask: throw.die._replace(reroll=face)})

        ask, company = throw.ask, self._working.company
        if company[ask.roller].real_dice:
            self._want(ask, company, take)
        else:
            take(self._dice.roll(ask.sides, ask.roller, ask.purpose))

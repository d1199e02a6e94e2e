"""The silhouette on which a healing is shared out."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.rules.body import Part
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.magic.healing import Sharing, sharing_of
from coema_desktop.rules.coema.magic.using import DrinkPotion, ReadScroll
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.referee import Played
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.games.coema.sheet.body import body_view
from coema_desktop.ui.widgets import Dialog, column, label
from coema_desktop.ui.widgets.silhouette import Silhouette
from coema_desktop.words.numbers import signed

Healer = Cast | ReadScroll | DrinkPotion
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


def open_sharing(fight: CoemaFight, played: Played | None) -> Sharing | None:
    """If that was a healing that could be shared out otherwise."""
    sharing = sharing_of(fight, played.result) if played and isinstance(played.action, Healer) else None
    return sharing if sharing and sharing.is_a_choice else None


class _Body(Silhouette):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ARROWS:  # each part that they passed over would take a point
            super().keyPressEvent(event)


class SharingView(QWidget):
    """Each pick plays the healing again through `amend`, with the same dice."""

    def __init__(self, amend: Callable[[Action], None]) -> None:
        super().__init__()
        self._amend = amend
        self._shown: tuple[Healer, Sharing] | None = None
        self._hint = label("", "muted", wrap=True)
        self._body = _Body("cards")
        self._body.selected.connect(self._favour)
        column(self._hint, (self._body, 1), on=self)
        self.setFocusProxy(self._body)

    def show_healing(self, fight: CoemaFight, played: Played | None) -> None:
        sharing = played and sharing_of(fight, played.result)
        if not (played and sharing and isinstance(played.action, Healer)):
            self._shown = None
            return
        self._shown, view = (played.action, sharing), body_view(fight[sharing.on])
        for part, share in sharing.shares.items():
            view = view.but(part, headline=signed(share))
        self._body.set_body(view)
        hint = _("Points placed: {placed} of {points}. Click a part, or press 1 to 6, to move one there.")
        self._hint.setText(hint.format(placed=sharing.points - sharing.spare, points=sharing.points))

    def _favour(self, part: Part) -> None:
        self._body.set_selection(None)  # so that a double click counts twice
        if self._shown and (shares := self._shown[1].favouring(part)):
            self._amend(replace(self._shown[0], heal=shares))


class SharingDialog(Dialog):
    """Over the fight, whose turn has already moved on. The healing is saved as it stands."""

    def __init__(self, controller: FightController, sharing: Sharing) -> None:
        title = _("Healing for {name}").format(name=controller.name_of(sharing.on))
        super().__init__(controller.widget, title, width=500)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller = controller
        self._view = SharingView(controller.amend)
        self.body.addWidget(self._view, 1)
        self.reject_button.set_text(_("Done"))
        self.reject_button.set_kind("primary")
        controller.changed.connect(self._redraw)
        self._redraw()

    def _redraw(self) -> None:
        self._view.show_healing(self._controller.fight, self._controller.last)


def share_out(controller: FightController) -> None:
    if sharing := open_sharing(controller.fight, controller.last):
        SharingDialog(controller, sharing).open()

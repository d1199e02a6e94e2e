"""Everybody's real initiative dice at once, as they are called out."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from coema_desktop.i18n import _
from coema_desktop.play.rolling import Faces
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.rules.fight import AnyFight
from coema_desktop.ui.fight.dice_tray import typed_face
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Dialog, ElidedLabel, label, scrolling, set_tooltip


class InitiativeGrid(Dialog):
    def __init__(
        self, parent: QWidget, fight: AnyFight, asks: list[Ask], done: Callable[[Faces], None]
    ) -> None:
        title = _("Initiative for round {number}").format(number=fight.round + 1)
        super().__init__(
            parent, title, _("Start the round"), text=_("Type each face, in any order. 0 is 10.")
        )
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._fields: dict[Ask, QLineEdit] = {}
        grid, columns = QGridLayout(), 1 if len(asks) <= 6 else 2
        grid.setHorizontalSpacing(12)
        for number, ask in enumerate(asks):
            name, field = fight.name_of(ask.roller), QLineEdit()
            field.setAccessibleName(f"{name} {ask.nth + 1}" if ask.nth else name)
            field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,3}"), field))
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setFixedWidth(px(56))
            field.textEdited.connect(partial(self._typed, ask))
            line, place = divmod(number, columns)
            for offset, cell in enumerate(
                (ElidedLabel(name, "strong"), label(f"d{ask.sides}", "muted"), field)
            ):
                grid.addWidget(cell, line, 3 * place + offset)
            grid.setColumnStretch(3 * place, 1)
            self._fields[ask] = field
        if len(asks) > 18:
            self.body.addWidget(scrolling(grid))
        else:
            self.body.addLayout(grid)
        self.accepted.connect(lambda: done(self._faces()))
        self._check()

    def _faces(self) -> Faces:
        typed = ((ask, typed_face(f.text(), ask.sides)[0]) for ask, f in self._fields.items() if f.text())
        return {ask: Die(face) for ask, face in typed if face}

    def _typed(self, ask: Ask, text: str) -> None:
        face, open_ended = typed_face(text, ask.sides) if text else (None, True)
        if text and not face and not open_ended:
            face, open_ended = typed_face(text[-1], ask.sides)  # a key typed over a face replaces it
        if face and not open_ended:
            self._fields[ask].setText(str(face))
            self._fields[ask].selectAll()
            asks, faces = list(self._fields), self._faces()
            onwards = asks[asks.index(ask) :] + asks
            if empty := next((other for other in onwards if other not in faces), None):
                self._fields[empty].setFocus()
        self._check()

    def _check(self) -> None:
        complete = len(self._faces()) == len(self._fields)
        self.accept_button.setEnabled(complete)
        set_tooltip(self.accept_button, "" if complete else _("Some faces are still missing"))

"""The diary, latest first, under the field in which the master adds a line."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.formats.adventures import Line
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play.adventures import diary
from coema_desktop.ui.kit.dialogs import CampaignDialog, show
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    Label,
    Panel,
    TextField,
    button,
    captioned,
    card,
    clear,
    column,
    icon_button,
    label,
    row,
    scrolling,
)
from coema_desktop.words.diary import day_text
from coema_desktop.words.naming import dotted

PAGE = 30  # lines shown at first, and added by each click
_LONGEST_SHOWN = 600


class DiaryPanel(Panel):
    def __init__(self, host: Host, print_recap: Callable[[], None]) -> None:
        super().__init__("panel", "left")
        self._host, self._id, self._most = host, 0, PAGE
        self._lines: tuple[Line, ...] = ()
        self._shown: object = None
        self.field = TextField(_("Add a line"), _("Add a line…"))
        self.field.returnPressed.connect(self.commit)
        self._secret = icon_button("eye-off", _("Secret: keep it out of the recap"), kind="framed")
        self._secret.setCheckable(True)
        self._list = column(spacing=6)
        self._recap = button(_("Print a recap"), print_recap)
        heading = row(label(_("Diary"), "heading"), STRETCH, self._recap)
        head = column(
            heading, row((self.field, 1), self._secret, spacing=4), spacing=10, margins=(14, 18, 14, 4)
        )
        column(head, (scrolling(column(self._list, STRETCH, margins=(14, 0, 14, 12))), 1), spacing=0, on=self)

    def show_diary(self, id: int, lines: tuple[Line, ...]) -> None:
        if id != self._id:
            self.commit()
            self._most = PAGE
        self._id, self._lines = id, lines
        self._recap.setEnabled(bool(lines))
        self._fill()

    def commit(self) -> None:
        with reporting(self):
            diary.add_line(self._host.desk, self._id, self.field.text(), self._secret.isChecked())
            self.field.setText("")
            self._secret.setChecked(False)

    def _fill(self) -> None:
        wanted = self._id, self._lines, self._most, diary.tonight()
        if wanted == self._shown:
            return
        self._shown, evening = wanted, None
        clear(self._list)
        for place, line in list(enumerate(self._lines))[::-1][: self._most]:
            if line.evening != evening:
                evening = line.evening
                self._list.addSpacing(8)
                self._list.addWidget(
                    label(_("Tonight") if evening == diary.tonight() else day_text(evening), "caption")
                )
            self._list.addWidget(self._card(place, line))
        if len(self._lines) > self._most:
            self._list.addWidget(button(_("Show earlier lines"), self._show_more, "link"))
        if not self._lines:
            hint = _(
                "Once the adventure has begun, fights, checks, loot and rests are written here by themselves."
            )
            self._list.addSpacing(8)
            self._list.addWidget(label(hint, "faint", wrap=True))

    def _show_more(self) -> None:
        self._most += PAGE
        self._fill()

    def _card(self, place: int, line: Line) -> QWidget:
        save = partial(diary.change_line, self._host.desk, self._id, place, line)
        ask = partial(show, self, partial(_LineDialog, self._host, self, line, save))
        edit = icon_button(
            "edit", _("Edit “{name}”").format(name=line.text[:60]), ask, "small", token="faint"
        )
        words = column(_wrapped(label(line.text[:_LONGEST_SHOWN])), spacing=1)
        if detail := line.detail or (_("Your note") if line.kind == "note" and not line.secret else ""):
            words.addWidget(_wrapped(label(detail[:_LONGEST_SHOWN], "faint")))
        aside = _("Only for you: {detail}").format(detail=line.aside[:_LONGEST_SHOWN]) if line.aside else ""
        if secret := dotted(_("Secret"), line.aside[:_LONGEST_SHOWN]) if line.secret else aside:
            words.addWidget(_wrapped(label(secret, "small_strong", "chance")))
        return card(row((words, 1), column(edit, STRETCH), spacing=2), margins=(12, 7, 4, 7))


def _wrapped(words: Label) -> Label:
    """A word with no end must not widen the diary."""
    words.setWordWrap(True)
    policy = words.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    words.setSizePolicy(policy)
    return words


class _LineDialog(CampaignDialog):
    def __init__(self, host: Host, parent: QWidget, line: Line, save: Callable[[Line | None], None]) -> None:
        super().__init__(host, parent, _("Edit the diary"), _("Save"), 520)
        self._line, self._save = line, save
        self._text, self._detail = TextField(_("What happened")), TextField(_("Details"))
        self._text.set_text(line.text)
        self._detail.set_text(line.detail)
        self._secret = Check(_("Secret: keep it out of the recap"), line.secret)
        self.body.addLayout(captioned(_("What happened"), self._text))
        self.body.addLayout(captioned(_("Details"), self._detail))
        self.body.addWidget(self._secret)
        self.extras.addWidget(button(_("Remove"), partial(self._finish, None), "danger", icon="trash"))

    def accept(self) -> None:
        text, detail = clean_text(self._text.text()) or self._line.text, clean_text(self._detail.text())
        self._finish(replace(self._line, text=text, detail=detail, secret=self._secret.isChecked()))

    def _finish(self, line: Line | None) -> None:
        with self.trying():
            self._save(line)
            super().accept()

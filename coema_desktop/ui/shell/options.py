"""Theme, language, text size and the user's name. Each takes effect as it is chosen."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from coema_desktop import i18n
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _, pgettext
from coema_desktop.play.exchange.lineage import SENDER, sender
from coema_desktop.play.my_game import my_game
from coema_desktop.ui.kit.game_choice import GameChoice
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.shell.preferences import OPTIONS, SYSTEM, TEXT_SIZES, Preferences, speak
from coema_desktop.ui.widgets import Dialog, Option, Segmented, TextField, captioned

if TYPE_CHECKING:
    from coema_desktop.ui.shell.window import MainWindow


class OptionsDialog(Dialog):
    def __init__(self, window: "MainWindow", start_in: str = "theme") -> None:
        super().__init__(window, _("Options"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._window = window
        self._chosen = Preferences.read(window.desk.setting(OPTIONS))
        follow = Option(SYSTEM, _("System default"))
        themes = [
            follow,
            Option("light", pgettext("theme", "Light")),
            Option("dark", pgettext("theme", "Dark")),
        ]
        languages = [follow, *(Option(code, name) for code, name in i18n.LANGUAGES.items())]
        sizes = [Option(size, f"{size}%") for size in TEXT_SIZES]
        # The command line may have asked for another language than the one saved.
        following = self._chosen.language == SYSTEM and i18n.language() == i18n.system_language()
        shown = replace(self._chosen, language=SYSTEM if following else i18n.language())
        for name, caption, options in (
            ("theme", _("Theme"), themes),
            ("language", _("Language"), languages),
            ("text_size", _("Text size"), sizes),
        ):
            control = Segmented(caption)
            control.set_options(options, getattr(shown, name))
            control.chosen.connect(lambda value, name=name: self._choose(name, value))
            self.body.addLayout(captioned(caption, control))
            if name == start_in:
                next(each for each in control.findChildren(QAbstractButton) if each.isChecked()).setFocus()
        game = GameChoice(window.desk, _("The game I play"))
        if game.show_game(my_game(window.desk)):
            game.chosen.connect(game.remember)
            self.body.addLayout(captioned(_("The game I play"), game))
        self._sender = TextField(_("Your name"))
        self._sender.set_text(sender(window.desk))
        self._sender.committed.connect(self._sign)
        self.finished.connect(self._sender.editingFinished)
        self.body.addLayout(captioned(_("Your name, on the characters that you send"), self._sender))

    def _sign(self, name: str) -> None:
        with reporting(self._window):
            self._window.desk.set_setting(SENDER, clean_text(name) or None)

    def _choose(self, name: str, value: Any) -> None:
        self._chosen = replace(self._chosen, **{name: value})
        with reporting(self._window):
            self._chosen.save(self._window.desk)
        if name == "language":
            speak(value)
        self._chosen.dress()
        if name != "theme":
            self.close()
            self._window.rebuild()
            OptionsDialog(self._window, name).open()

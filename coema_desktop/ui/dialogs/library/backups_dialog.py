"""The backups, what each holds, and the ways back."""

import contextlib

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import N_, _
from coema_desktop.play.desk import Desk
from coema_desktop.play.library import restoring
from coema_desktop.play.library.archive import open_archive
from coema_desktop.play.operation import searchable
from coema_desktop.storage import backups
from coema_desktop.ui.kit.dialog_parts import EntryList, PassingDialog, either, moment, type_name
from coema_desktop.ui.kit.host import Host, offer_step, reporting
from coema_desktop.ui.kit.outside import open_outside
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Banner, EmptyState, SearchField, button, column, holder, row, toast
from coema_desktop.words.naming import Names

MOST_ROWS = 300  # the search finds the rest

_reason = Names(
    automatic=N_("Automatic"),
    manual=N_("Made by hand"),
    migration=N_("Before an upgrade"),
    restore=N_("Before a restore"),
    update=N_("Before an import"),
)
_standing = Names(changed=N_("Changed since"), gone=N_("Deleted since"), same=N_("Unchanged"))


class BackupsDialog(PassingDialog):
    def __init__(self, host: Host, parent: QWidget) -> None:
        text = _("The library is backed up at start-up, and every ten minutes while you work.")
        super().__init__(parent, _("Backups"), text=text, width=880)
        self._desk, self._window = host.desk, parent.window()
        self._opened = contextlib.ExitStack()
        self._archive: Desk | None = None
        self._kept: list[restoring.Kept] = []
        self.backups = EntryList(_("Backups"), (_("When"), _("Why")))
        self.backups.setFixedWidth(px(320))
        self._all = button(_("Restore everything…"), self._confirm)
        self._search = SearchField(_("Search by name"))
        self._problem = Banner()
        self.records = EntryList(_("In this backup"), (_("Name"), _("Kind"), _("In the library")))
        self._one = button(_("Restore this entry"), self._restore_one, "primary")
        left = column((self.backups, 1), self._all)
        right = column(self._search, self._problem, (self.records, 1), self._one)
        self._lists = holder(row(left, (right, 1), spacing=16))
        self._nothing = EmptyState(
            "history", _("No backups yet"), _("Choose “Back up now” to make the first.")
        )
        self._pages = either(self._lists, self._nothing, height=360)
        self.body.addWidget(self._pages, 1)
        self.extras.addWidget(button(_("Back up now"), self._back_up))
        self._folder = button(_("Show the folder"), self._show_folder, "quiet")
        self.extras.addWidget(self._folder)

        self.backups.itemSelectionChanged.connect(self._open_chosen)
        self._search.textChanged.connect(self._list_records)
        self.records.itemSelectionChanged.connect(self._enable)
        self.finished.connect(self._opened.close)
        self.destroyed.connect(self._opened.close)
        self.follow(host.desk, lambda _notice: self._compare())
        self._list_backups()

    def _list_backups(self) -> None:
        found = backups.backups_of(self._desk.library.path)
        self.backups.fill((each, (moment(each.taken), _reason(each.reason))) for each in found)
        self._pages.setCurrentWidget(self._lists if found else self._nothing)
        self._folder.setEnabled(bool(found))
        self._open_chosen()

    def _open_chosen(self) -> None:
        self._opened.close()
        self._archive = None
        self._problem.say()
        try:
            for backup in self.backups.chosen():
                self._archive = self._opened.enter_context(open_archive(backup.path))
        except UserError as error:
            self._problem.say(_("This backup cannot be read"), str(error), "hurt", "warning")
        self._compare()

    def _compare(self) -> None:
        self._kept = restoring.compare(self._desk, self._archive) if self._archive else []
        self._list_records()

    def _list_records(self) -> None:
        words = searchable(self._search.text()).split()
        found = [each for each in self._kept if all(word in searchable(each.row.name) for word in words)]
        self.records.fill(
            (entry, (entry.name, type_name(entry.type), _standing(standing)))
            for entry, standing in found[:MOST_ROWS]
        )
        self._enable()

    def _enable(self) -> None:
        chosen = self.records.chosen()
        self._all.setEnabled(self._archive is not None)
        self._one.setEnabled(any(row in chosen and standing != "same" for row, standing in self._kept))

    def _back_up(self) -> None:
        with reporting(self):
            backups.take(self._desk.library.path, "manual")
            self.backups.clear()
            self._list_backups()
            toast(self, _("The library has been backed up"))

    def _show_folder(self) -> None:
        open_outside(backups.folder_of(self._desk.library.path))

    def _restore_one(self) -> None:
        assert self._archive
        with reporting(self):
            record = restoring.restore_one(self._desk, self._archive, self.records.chosen()[0].id)
            offer_step(self, _("Restored: {name}").format(name=record.name), self._desk)

    def _confirm(self) -> None:
        (backup,) = self.backups.chosen()
        text = _(
            "The library goes back to how it was then ({when}). What was made since moves to the bin, "
            "and the present library is backed up first."
        )
        question = PassingDialog(
            self, _("Restore everything?"), _("Restore"), text=text.format(when=moment(backup.taken))
        )
        question.accepted.connect(lambda: self._restore_all(backup))
        question.open()

    def _restore_all(self, backup: backups.Backup) -> None:
        desk = self._desk
        with reporting(self):
            way_back = restoring.restore_all(desk, backup.path)
            self.reject()

            def undo() -> None:
                restoring.restore_all(desk, way_back.path)

            offer_step(self._window, _("The library has been restored"), desk, undo)

"""What is offered when the library cannot be opened."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from coema_desktop.i18n import _
from coema_desktop.storage import backups
from coema_desktop.storage.faults import Fault, LibraryError
from coema_desktop.ui.kit.dialog_parts import PassingDialog, moment
from coema_desktop.ui.widgets import button, label

Remedy = Callable[[], object]


def is_damage(error: Exception) -> bool:
    """A file that does not even begin like a library may be somebody's document, named by mistake."""
    if not isinstance(error, LibraryError):
        return False
    ours = error.path.suffix == ".sqlite" or bool(backups.backups_of(error.path))
    return error.fault is Fault.DAMAGED or (error.fault is Fault.UNREADABLE and ours)


def ask_about_loss(path: Path, missing: bool) -> Remedy | None:
    backup = backups.last_good(path)
    if missing:
        title, lines = _("The library is missing"), [_("It should be at {file}.").format(file=path)]
    else:
        title = _("The library is damaged")
        lines = [_("{file} will be set aside under another name, and not overwritten.").format(file=path)]
    afresh = (_("Start an empty library"), lambda: backups.start_from(path, None))
    if backup is None:
        return _ask(title, [*lines, _("There is no good backup of it.")], afresh)
    lines.append(_("The last good backup: {when}.").format(when=moment(backup.taken)))
    return _ask(title, lines, (_("Restore the backup"), lambda: backups.start_from(path, backup)), afresh)


def ask_about_fault(error: Exception) -> Remedy | None:
    lines = [str(error), _("The file has been left as it was.")]
    return _ask(_("The library cannot be opened"), lines, (_("Try again"), lambda: None))


def _ask(
    title: str, lines: list[str], best: tuple[str, Remedy], *others: tuple[str, Remedy]
) -> Remedy | None:
    """Waits for the answer, since nothing can go on without one. None is to quit."""
    dialog = PassingDialog(QApplication.activeWindow(), title, best[0], width=580)
    answers: list[Remedy] = []

    def answer(remedy: Remedy) -> None:
        answers.append(remedy)
        dialog.accept()

    for line in lines:
        dialog.body.addWidget(label(line, wrap=True))
    for text, remedy in others:
        dialog.extras.addWidget(button(text, partial(answer, remedy)))
    dialog.reject_button.set_text(_("Quit"))
    dialog.accepted.connect(lambda: answers.append(best[1]))
    waiting = QEventLoop()
    dialog.finished.connect(waiting.quit)
    dialog.open()
    waiting.exec()
    return answers[0] if answers else None

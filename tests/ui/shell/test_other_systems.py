"""What differs on Windows and macOS, as far as it can be tried anywhere."""

import os
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QFileOpenEvent
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QApplication

from coema_desktop.play import characters
from coema_desktop.ui.dialogs.printing import print_sheets
from coema_desktop.ui.kit.outside import without_the_bundle
from coema_desktop.ui.shell.dock import DockFiles
from tests.table import diper, guard
from tests.ui.driving import click, sees, settle
from tests.ui.fight.steps import Master


def test_the_macs_menu_bar_undoes_on_the_screen_in_view(window, monkeypatch):
    master = Master.opening(window, [diper()], [guard()])
    master.enter(6, 3)
    encounter = master.controller.encounter
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        window.menus.rebuild()
    undo = next(each for each in window.menuBar().findChildren(QAction) if each.text().startswith("Undo"))
    window.go("characters")
    characters.create(window.desk, diper(name="Ada"))
    undo.trigger()
    assert "Ada" not in [row.name for row in window.desk.rows()]
    assert window.desk.record(encounter.id).kind == "running"


def test_files_dropped_on_the_dock_wait_for_the_library_and_come_together(qapp):
    application, taken = QObject(), []
    dock = DockFiles(application)
    for name in ("a.json", "b.pdf"):
        QApplication.sendEvent(application, QFileOpenEvent(name))
    settle()
    dock.deliver_to(taken.append)
    settle()
    assert taken == [[Path("a.json"), Path("b.pdf")]]


def test_a_viewer_is_started_without_the_bundles_paths(monkeypatch, tmp_path):
    bundle = str(tmp_path / "_internal")
    monkeypatch.setattr(sys, "_MEIPASS", bundle, raising=False)
    monkeypatch.setenv("QT_PLUGIN_PATH", f"{bundle}/plugins")
    monkeypatch.setenv("PATH", os.pathsep.join((bundle, "tools")))
    with without_the_bundle():
        assert (os.environ.get("QT_PLUGIN_PATH"), os.environ["PATH"]) == (None, "tools")
    assert os.environ["QT_PLUGIN_PATH"] == f"{bundle}/plugins"


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_with_no_printer_print_says_so(window, monkeypatch, platform):
    printing = print_sheets(window, window.desk)
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        click(printing, "Print…")
    assert sees(printing, "No printer is set up")
    printing.reject()

from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QMarginsF, QRectF, Qt, QTimer
from PySide6.QtGui import QPageRanges, QPdfWriter
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from coema_desktop.formats.reading import read_file
from coema_desktop.i18n import language
from coema_desktop.ui.dialogs.printing import dialog as dialogs
from coema_desktop.ui.dialogs.printing import print_characters, print_encounter, printer
from coema_desktop.ui.dialogs.printing.habits import Habits
from coema_desktop.ui.dialogs.printing.pages import Pages
from tests.sheets.characters import DIPER, MAGE, WOUNDED, played_out
from tests.sheets.reading import Printed
from tests.ui.driving import choose, click, find_all, press, sees, settle, shown


@pytest.fixture
def window(qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(dialogs, "habits", Habits("a4", tmp_path))
    window = shown(qtbot, QWidget(), (1280, 660))
    yield window
    for dialog in window.findChildren(dialogs.PrintDialog):
        dialog.reject()


def previewed(dialog):
    return Printed(dialog.preview.pages.data)


def answering(dialog, answer):
    """Accepts or rejects the file chooser as it stands, once it is open."""
    timer = QTimer(dialog)

    def look():
        if isinstance(chooser := QApplication.activeModalWidget(), QFileDialog):
            timer.stop()
            getattr(chooser, answer)()

    timer.timeout.connect(look)
    timer.start(0)


def ink(image):
    return sum(
        image.pixelColor(x, y).value() < 128 for x in range(image.width()) for y in range(image.height())
    )


def test_a_sheet_is_saved_under_a_safe_name(window, tmp_path):
    ugo = replace(DIPER, name="../Ugo: il/Grosso?")
    dialog = print_characters(window, [ugo])
    answering(dialog, "accept")
    click(dialog, "Save PDF…")
    assert read_file(tmp_path / "Ugo il Grosso.pdf").items == [ugo]
    assert sees(window, "Saved as Ugo il Grosso.pdf")
    assert not window.findChildren(dialogs.PrintDialog)


def test_calling_off_the_save_keeps_the_dialog_open(window, tmp_path):
    dialog = print_characters(window, [DIPER])
    answering(dialog, "reject")
    press(dialog, "Return")
    assert dialog.isVisible()
    assert not list(tmp_path.glob("*.pdf"))


def test_a_failed_save_says_why(window, tmp_path, monkeypatch):
    monkeypatch.setattr(dialogs, "ask_where", lambda parent, name: tmp_path / "gone" / name)
    dialog = print_characters(window, [DIPER])
    click(dialog, "Save PDF…")
    assert sees(dialog, "no such file or folder")


def test_the_preview_follows_the_options(window):
    dialog = print_characters(window, [WOUNDED, MAGE])
    assert sees(dialog, "Page 1 of 2")
    choose(dialog, "Who", "SiR Diper")
    assert sees(dialog, "Page 1 of 1")
    assert "10 → 5" in previewed(dialog).text
    for option in ("Fully healed", "Letter", "Italiano"):
        click(dialog, option)
    printed = previewed(dialog)
    assert (printed.size, "→" in printed.text, "Punti ferita" in printed.text) == ((612, 792), False, True)
    assert language() == "en"
    click(dialog, "With fields to fill in on screen")
    assert b"/AcroForm" in dialog.preview.pages.data
    click(dialog, "Foe cards")
    assert b"/AcroForm" not in dialog.preview.pages.data
    assert previewed(dialog).metadata["Title"] == "Carte dei nemici"
    dialog.reject()
    assert previewed(print_characters(window, [])).size == (612, 792)


def test_a_fillable_sheet_shows_its_values(window):
    dialog = print_characters(window, [DIPER])
    plain = dialog.preview.pages.image(0, 595).copy(30, 40, 130, 30)
    click(dialog, "With fields to fill in on screen")
    assert ink(dialog.preview.pages.image(0, 595).copy(30, 40, 130, 30)) == pytest.approx(ink(plain), rel=0.2)


def test_with_nobody_there_are_the_blank_sheet_and_the_aid(window):
    dialog = print_characters(window, [])
    assert not find_all(dialog, "Foe cards")
    assert "4 × COS in all" in previewed(dialog).text
    click(dialog, "Table aid")
    assert "Wound table" in previewed(dialog).text


def test_pages_are_turned_by_keys_and_enlarged_by_a_click(window, qtbot):
    dialog = print_characters(window, [DIPER, MAGE])
    dialog.resize(1000, 640)
    settle()
    qtbot.keyClick(dialog.preview, Qt.Key.Key_PageDown)
    assert sees(dialog, "Page 2 of 2")
    length = dialog.preview.verticalScrollBar().maximum()
    qtbot.mouseClick(dialog.preview.viewport(), Qt.MouseButton.LeftButton)
    assert dialog.zoom.value() is True
    assert dialog.preview.verticalScrollBar().maximum() > length
    assert sees(dialog, "Page 2 of 2")


def test_warnings_and_refusals_are_shown(window):
    dialog = print_characters(window, [replace(DIPER, name="Ugo 🐉"), replace(MAGE, notes="a" * 600_000)])
    assert sees(dialog, "too much text")
    assert not dialog.accept_button.isEnabled()
    choose(dialog, "Who", "Ugo 🐉")
    assert sees(dialog, "No font on this computer")
    assert dialog.accept_button.isEnabled()


def test_an_encounter_offers_its_report_its_foes_and_its_party(window):
    fight, log, _warnings = played_out("coema-book-keep")
    fight.round = 1
    dialog = print_encounter(window, "Il corridoio", fight, log)
    assert "ENCOUNTER REPORT" in previewed(dialog).text
    click(dialog, "Foe cards")
    assert "SiR Diper" not in previewed(dialog).text
    click(dialog, "Character sheet")
    assert previewed(dialog).metadata["Title"].startswith("SiR Diper")


def test_a_rule_set_without_sheets_still_has_its_report(window):
    fight, log, _warnings = played_out("kairon-lair")
    assert "KAIRON" in previewed(print_encounter(window, "La tana", fight, log)).text


class FilePrinter(QPdfWriter):
    """A real `QPrinter` would ask the system for its printers."""

    def pageOrder(self):
        return QPrinter.PageOrder.FirstPageFirst

    def supportsMultipleCopies(self):
        return False

    def copyCount(self):
        return 3

    def setFullPage(self, full):
        self.setPageMargins(QMarginsF())

    def paperRect(self, unit):
        return QRectF(self.pageLayout().fullRectPixels(self.resolution()))


def file_printer(monkeypatch, path):
    device = FilePrinter(str(path))
    monkeypatch.setattr(printer, "choose_printer", lambda *_arguments: device)
    monkeypatch.setattr(printer, "_DOTS_PER_INCH", 72)
    return device


def test_the_chosen_pages_reach_the_printer(window, monkeypatch, tmp_path):
    file_printer(monkeypatch, tmp_path / "tray.pdf").setPageRanges(QPageRanges.fromString("2"))
    click(print_characters(window, [DIPER, MAGE]), "Print…")
    assert len(PdfReader(tmp_path / "tray.pdf").pages) == 3  # copies
    pages = Pages((tmp_path / "tray.pdf").read_bytes())
    assert ink(pages.image(0, 200)) > 50
    pages.close()
    assert sees(window, "Sent to the printer")


def test_a_printer_that_fails_is_reported(window, monkeypatch, tmp_path):
    file_printer(monkeypatch, tmp_path / "gone" / "tray.pdf")
    dialog = print_characters(window, [DIPER])
    click(dialog, "Print…")
    assert sees(dialog, "did not take the pages")

from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QPageRanges, QPdfWriter
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QFileDialog, QWidget

from coema_desktop.formats.reading import read_file
from coema_desktop.i18n import language
from coema_desktop.play import characters
from coema_desktop.ui.dialogs.printing import print_creatures, print_encounter, print_sheets, printer
from coema_desktop.ui.dialogs.printing.dialog import PrintDialog
from coema_desktop.ui.dialogs.printing.pages import Pages
from coema_desktop.ui.dialogs.printing.paper import remember_paper
from tests.freeform import fighter, typed_fight, warrior
from tests.sheets.characters import DIPER, MAGE, WOUNDED, played_out
from tests.sheets.reading import Printed
from tests.ui.dialogs.steps import name_file
from tests.ui.driving import choose, click, find_all, press, sees, settle, shown


@pytest.fixture
def window(qtbot, desk):
    remember_paper(desk, "a4")
    window = shown(qtbot, QWidget(), (1280, 660))
    yield window
    for dialog in window.findChildren(PrintDialog):
        dialog.reject()


@pytest.fixture
def printing(window, desk):
    """Opens the dialog on these characters."""
    return lambda *sheets: print_sheets(window, desk, [characters.create(desk, each) for each in sheets])


def previewed(dialog):
    return Printed(dialog.preview.pages.data)


def ink(image):
    return sum(
        image.pixelColor(x, y).value() < 128 for x in range(image.width()) for y in range(image.height())
    )


def test_a_sheet_is_saved_under_a_safe_name(window, desk, printing, tmp_path):
    click(printing(replace(DIPER, name="../Ugo: il/Grosso?")), "Save PDF…")
    assert name_file(tmp_path / "Ugo") == "Ugo il Grosso.pdf"
    assert [each.name for each in read_file(tmp_path / "Ugo.pdf").items] == ["../Ugo: il/Grosso?"]
    assert read_file(tmp_path / "Ugo.pdf").sheets() == [characters.load(desk, desk.rows()[0].id)]
    assert sees(window, "Saved as Ugo.pdf")
    assert not window.findChildren(PrintDialog)


def test_the_paper_and_the_folder_are_those_last_used(printing, tmp_path):
    dialog = printing(DIPER)
    click(dialog, "Letter")
    click(dialog, "Save PDF…")
    name_file(tmp_path / "Diper.pdf")
    dialog = printing()
    assert previewed(dialog).size == (612, 792)
    click(dialog, "Save PDF…")
    name_file("Blank.pdf")
    assert (tmp_path / "Blank.pdf").exists()


def test_calling_off_the_save_keeps_the_dialog_open(printing, tmp_path):
    dialog = printing(DIPER)
    press(dialog, "Return")
    chooser = dialog.findChild(QFileDialog)
    chooser.setDirectory(str(tmp_path))
    chooser.reject()
    assert dialog.isVisible()
    assert not list(tmp_path.glob("*.pdf"))


def test_a_failed_save_says_why(printing, tmp_path):
    dialog = printing(DIPER)
    click(dialog, "Save PDF…")
    name_file(tmp_path / "gone" / "Diper.pdf")
    assert sees(dialog, "no such file or folder")


def test_the_preview_follows_the_options(printing):
    dialog = printing(WOUNDED, MAGE)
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


def test_a_fillable_sheet_shows_its_values(printing):
    dialog = printing(DIPER)
    plain = dialog.preview.pages.image(0, 595).copy(30, 40, 130, 30)
    click(dialog, "With fields to fill in on screen")
    assert ink(dialog.preview.pages.image(0, 595).copy(30, 40, 130, 30)) == pytest.approx(ink(plain), rel=0.2)


def test_with_nobody_there_are_the_blank_sheet_and_the_aid(printing):
    dialog = printing()
    assert not find_all(dialog, "Foe cards")
    assert "4 × COS in all" in previewed(dialog).text
    click(dialog, "Table aid")
    assert "Wound table" in previewed(dialog).text


def test_pages_are_turned_by_keys_and_enlarged_by_a_click(printing, qtbot):
    dialog = printing(DIPER, MAGE)
    dialog.resize(1000, 640)
    settle()
    qtbot.keyClick(dialog.preview, Qt.Key.Key_PageDown)
    assert sees(dialog, "Page 2 of 2")
    length = dialog.preview.verticalScrollBar().maximum()
    qtbot.mouseClick(dialog.preview.viewport(), Qt.MouseButton.LeftButton)
    assert dialog.zoom.value() is True
    assert dialog.preview.verticalScrollBar().maximum() > length
    assert sees(dialog, "Page 2 of 2")


def test_warnings_and_refusals_are_shown(printing):
    dialog = printing(replace(DIPER, name="Ugo 🐉"), replace(MAGE, notes="a" * 600_000))
    assert sees(dialog, "too much text")
    assert not dialog.accept_button.isEnabled()
    choose(dialog, "Who", "Ugo 🐉")
    assert sees(dialog, "No font on this computer")
    assert dialog.accept_button.isEnabled()


def test_an_encounter_offers_its_report_its_foes_and_its_party(window, desk):
    fight, log, _warnings = played_out("coema-book-keep")
    fight.round = 1
    dialog = print_encounter(window, "Il corridoio", fight, log, desk)
    assert "ENCOUNTER REPORT" in previewed(dialog).text
    click(dialog, "Foe cards")
    assert "SiR Diper" not in previewed(dialog).text
    click(dialog, "Character sheet")
    assert previewed(dialog).metadata["Title"].startswith("SiR Diper")


def test_a_rule_set_without_sheets_still_has_its_report(window, desk):
    fight, log, _warnings = played_out("kairon-lair")
    assert "KAIRON" in previewed(print_encounter(window, "La tana", fight, log, desk)).text


def test_it_starts_on_the_pencil_and_offers_a_back_page(printing):
    dialog = printing(WOUNDED)
    assert "go over them in pencil" in previewed(dialog).text
    click(dialog, "As today")
    click(dialog, "With a back page: gear, diary and rules")
    front, back = previewed(dialog).pages
    assert "Cannot be used" in front
    assert "Diary" in back


def test_a_sheet_with_fields_is_not_offered_for_pencil(printing):
    dialog = printing(WOUNDED)
    click(dialog, "With fields to fill in on screen")
    assert not find_all(dialog, "For pencil") and dialog.choices.wounds.value() == "today"
    click(dialog, "With fields to fill in on screen")
    click(dialog, "For pencil")
    assert "go over them in pencil" in previewed(dialog).text


def test_the_blank_and_the_aid_are_of_the_game_in_hand(window, desk, printing):
    dialog = printing(fighter())
    click(dialog, "Blank sheet")
    assert "Acumen" in previewed(dialog).text
    dialog.reject()
    dialog = print_encounter(window, "Torre", typed_fight({"a": warrior()}, {"b": warrior()}), [], desk)
    click(dialog, "Table aid")
    assert "Criticals" in previewed(dialog).text


def test_creatures_start_on_their_cards(window, desk):
    assert previewed(print_creatures(window, desk, [DIPER])).metadata["Title"] == "Foe cards"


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


def test_the_chosen_pages_reach_the_printer(window, printing, monkeypatch, tmp_path):
    file_printer(monkeypatch, tmp_path / "tray.pdf").setPageRanges(QPageRanges.fromString("2"))
    click(printing(DIPER, MAGE), "Print…")
    assert len(PdfReader(tmp_path / "tray.pdf").pages) == 3  # copies
    pages = Pages((tmp_path / "tray.pdf").read_bytes())
    assert ink(pages.image(0, 200)) > 50
    pages.close()
    assert sees(window, "Sent to the printer")


def test_a_printer_that_fails_is_reported(printing, monkeypatch, tmp_path):
    file_printer(monkeypatch, tmp_path / "gone" / "tray.pdf")
    dialog = printing(DIPER)
    click(dialog, "Print…")
    assert sees(dialog, "did not take the pages")

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontInfo, QStyleHints
from PySide6.QtWidgets import QListWidget

from coema_desktop.locator import resource
from coema_desktop.ui.theme import apply_theme, colour, icon, is_dark, notices
from coema_desktop.ui.theme.present import mix
from coema_desktop.ui.theme.tokens import TINT, TONES
from coema_desktop.ui.widgets import card, label
from tests.ui.driving import shown


def contrast(first, second):
    def luminance(shade):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shade.getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    low, high = sorted((luminance(first), luminance(second)))
    return high / low


def inks(pixmap):
    image = pixmap.toImage()
    pixels = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    return {pixel.name() for pixel in pixels if pixel.alpha() == 255}


@pytest.mark.parametrize("mode", ["light", "dark"])
def test_text_meets_wcag_aa(mode):
    apply_theme(mode)
    surfaces = ("background", "panel", "card")
    pairs = [(tone, surface) for tone in TONES for surface in (*surfaces, "rail", "raised", "field")]
    pairs += [("on_primary", "primary"), ("on_primary", "primary_hover"), ("on_tooltip", "tooltip")]
    pairs += [("accent", "accent_tint"), ("muted", "accent_tint"), ("muted", "hover")]
    assert [(ink, paper) for ink, paper in pairs if contrast(colour(ink), colour(paper)) < 4.5] == []
    chips = [(tone, surface) for tone in TONES if tone != "faint" for surface in surfaces]
    assert [(t, s) for t, s in chips if contrast(colour(t), mix(colour(s), colour(t), TINT)) < 4.5] == []


def test_an_open_window_follows_the_theme_and_the_text_scale(qtbot):
    title = shown(qtbot, label("Wounds", "section"))
    assert QFontInfo(title.font()).family() == "Source Serif Pro"
    with qtbot.waitSignal(notices().changed):
        apply_theme("dark", 1.5)
    assert title.font().pixelSize() == 27
    assert {"#161413", "#f0e9df"} <= inks(title.grab())


def test_the_system_decides_unless_the_user_has(qapp, monkeypatch):
    apply_theme("system")
    assert not is_dark()
    monkeypatch.setattr(QStyleHints, "colorScheme", lambda _hints: Qt.ColorScheme.Dark)
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert is_dark()
    apply_theme("light")
    assert not is_dark()


@pytest.mark.parametrize("mode", ["light", "dark"])
def test_every_icon_takes_the_themes_colour(mode):
    icons = {file.stem: icon(file.stem, "accent") for file in resource("icons").glob("*.svg")}
    apply_theme(mode)
    assert "logo" in icons
    assert [
        name for name, made in icons.items() if colour("accent").name() not in inks(made.pixmap(32))
    ] == []


def test_the_rows_of_a_list_filled_early_do_not_overlap(qtbot):
    names = QListWidget()
    names.addItems(["Ugo", "Moz"])
    shown(qtbot, card(names))
    first, second = (names.visualItemRect(names.item(index)) for index in range(2))
    assert first.bottom() < second.top()

import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLabel, QWidget

from coema_desktop import i18n
from coema_desktop.ui.widgets import (
    Banner,
    Check,
    Chip,
    ChoiceGroup,
    Combo,
    DecimalField,
    Dialog,
    ElidedLabel,
    EmphasisLabel,
    FlowLayout,
    Option,
    Segmented,
    Stepper,
    Tabs,
    TextArea,
    TextField,
    button,
    clear,
    column,
    holder,
    label,
    row,
    toast,
)
from coema_desktop.ui.widgets.combo import AddingCombo
from tests.ui.driving import (
    choose,
    click,
    fill,
    find,
    press,
    sees,
    shown,
    texts,
    tooltip_of,
    turn_wheel,
    type_text,
)

NAME = '<b>Ugo & "C"</b>'
DEFENCES = [Option("parry", "Parry", "+6"), Option("shield", "Shield", refusal=NAME), Option(0, "Dodge")]


@pytest.fixture
def window(qtbot):
    return lambda *widgets: shown(qtbot, holder(column(*widgets)))


def record(signal):
    heard = []
    signal.connect(heard.append)
    return heard


def test_a_users_text_stays_text(window):
    strong, pressable = EmphasisLabel(), button(NAME, tip=NAME)
    strong.say("{name}", "name", name=NAME)
    plain = label(NAME)
    assert texts(window(plain, strong, pressable, Check(NAME))) == [NAME] * 4
    assert plain.textFormat() == Qt.TextFormat.PlainText
    assert tooltip_of(pressable) == NAME
    assert pressable.shortcut().isEmpty()


def test_a_long_name_gives_way(qtbot):
    name = ElidedLabel("Brunilde " * 30)
    page = shown(qtbot, holder(column(name)), (150, 40))
    assert page.width() == 150
    assert name.shown_text().endswith("…")


@pytest.mark.parametrize("kind", [ChoiceGroup, Segmented, Tabs])
def test_options_speak_only_when_the_user_chooses(window, kind):
    group = kind("Defence", DEFENCES)
    heard, page = record(group.chosen), window(group)
    group.set_value("parry")
    assert (group.value(), heard) == ("parry", [])
    click(page, "Dodge")
    assert (group.value(), heard) == (0, [0])
    assert not find(page, "Shield").isEnabled()
    assert tooltip_of(find(page, "Shield")) == NAME
    group.set_options(DEFENCES[:2])
    assert (group.value(), heard, texts(page)) == (None, [0], ["Parry", "Shield"])


def test_arrows_choose_and_a_redraw_keeps_the_focus(window):
    tabs = Tabs("Defence", DEFENCES)
    tabs.chosen.connect(lambda value: tabs.set_options(DEFENCES, value))
    page = window(tabs)
    click(page, "Parry")
    press(page, "Right")
    assert tabs.value() == 0
    assert find(page, "Dodge").hasFocus()


def test_a_combo_is_chosen_from_but_not_by_the_wheel(window):
    combo = Combo("Defence", DEFENCES)
    heard, page = record(combo.chosen), window(combo)
    turn_wheel(combo)
    assert combo.value() == "parry"
    choose(page, "Defence", "Dodge")
    combo.set_options(reversed(DEFENCES))
    assert (combo.value(), heard) == (0, [0])


def test_a_stepper_takes_clicks_keys_and_typing_within_its_range(window):
    stepper = Stepper("Modifier", -5, 5, signed=True)
    heard, page = record(stepper.changed), window(stepper)
    stepper.set_value(1)
    turn_wheel(stepper.field)
    click(page, "Increase Modifier")
    assert stepper.field.text() == "+2"
    press(page, "Down")
    fill(page, "Modifier", "-3")
    assert stepper.field.text() == "−3"
    fill(page, "Modifier", "40")
    fill(page, "Modifier", "x")
    assert heard == [2, 1, -3, 5]
    assert not find(page, "Increase Modifier").isEnabled()


@pytest.mark.parametrize("typed", ["0,8", "0.8"])
@pytest.mark.parametrize(("language", "written"), [("it", "0,8"), ("en", "0.8")])
def test_a_decimal_takes_a_comma_or_a_point(window, typed, language, written):
    with i18n.speaking(language):
        field = DecimalField("Weight", optional=True)
        heard, page = record(field.changed), window(field)
        field.set_value(3)
        fill(page, "Weight", typed)
        assert field.text() == written
        fill(page, "Weight", "")
    assert heard == [0.8, None]


@pytest.mark.parametrize("kind", [TextField, TextArea])
def test_a_redraw_does_not_disturb_typing(window, kind):
    field = kind("Name")
    heard, page = record(field.committed), window(field)
    fill(page, "Name", "Łuc", leave=False)
    field.set_text("Ugo")
    type_text(field, "ja")
    field.clearFocus()
    assert heard == ["Łucja"]


def test_a_toast_replaces_the_last_and_its_action_runs(qtbot):
    page, undone = shown(qtbot, QWidget(), (600, 300)), []
    toast(page, "First")
    toast(page, NAME, "Undo", lambda: undone.append(True))
    assert texts(page) == [NAME, "Undo"]
    click(page, "Undo")
    assert (undone, texts(page)) == ([True], [])


def test_a_banner_shows_only_with_something_to_say(window):
    banner = Banner()
    page = window(label("Wounds"), banner)
    assert not banner.isVisible()
    banner.say("Left arm hurt", tone="hurt")
    assert sees(page, "Left arm hurt")


def test_a_dialog_starts_in_its_body_and_enter_accepts(qtbot):
    with i18n.speaking("it"):
        dialog = Dialog(None, "Nome", "Crea")
    first, second = TextField("First"), Stepper("Second")
    dialog.body.addLayout(column(first, second))
    shown(qtbot, dialog)
    visited = []
    for _ in range(4):
        visited.append(dialog.focusWidget().accessibleName())
        press(dialog, "Tab")
    assert visited == ["First", "Second", "Annulla", "Crea"]
    with qtbot.waitSignal(dialog.accepted):
        press(dialog, "Return")


def test_chips_wrap_and_can_be_cleared(qtbot):
    chips = [Chip("Unconscious") for _ in range(4)]
    flow = FlowLayout(*chips)
    page = shown(qtbot, holder(flow), (200, 100))
    assert chips[0].y() == chips[1].y() < chips[2].y()
    clear(flow)
    assert texts(page) == []


@pytest.mark.parametrize("opened", [True, False])
def test_typing_into_an_adding_combo_chooses_the_first_that_fits_and_only_on_enter(qtbot, opened):
    combo, chosen = AddingCombo("Add a weapon"), []
    combo.set_options(Option(name, name) for name in ("Spada", "Arco", "Spada corta"))
    combo.chosen.connect(chosen.append)
    shown(qtbot, combo)
    if opened:
        click(combo)
    for letter in "Spada":
        type_text(combo.view() if combo.view().isVisible() else combo, letter)
    assert chosen == []
    type_text(combo.view(), "\n")
    assert chosen == ["Spada"]


def test_a_huge_paragraph_is_shown_in_pieces_and_comes_back_whole(qtbot):
    area, saved = shown(qtbot, TextArea("Notes")), []
    area.committed.connect(saved.append)
    text = f"First\n{'The 🏰 stands over the ford. ' * 3000}\n\n{'x' * 60_000}\nLast"
    area.set_text(text)
    document = area.document()
    assert max(document.findBlockByNumber(n).length() for n in range(area.blockCount())) < 6000
    assert area.toPlainText() == text
    area.setTextCursor(QTextCursor(document.findBlockByNumber(2)))
    type_text(area, "A\nB")
    area.commit()
    assert saved[0].replace("A\nB", "") == text != saved[0]


def test_a_flow_outlives_the_layout_whose_memory_its_items_took(qtbot):
    for _attempt in range(10):
        old, gone, flow = QWidget(), [QLabel() for _each in range(20)], FlowLayout()
        column(row(*gone), on=old)
        qtbot.addWidget(new := holder(flow))
        for each, fresh in [(each, QLabel("word")) for each in gone]:
            shiboken6.delete(each)
            flow.addWidget(fresh)
        shiboken6.delete(old)
        new.show()
        assert flow.heightForWidth(50) > flow.heightForWidth(5000)

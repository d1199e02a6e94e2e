import shutil

import pytest

from coema_desktop.ui.fight.forecast.card import ForecastCard
from tests.freeform import sword, warrior
from tests.table import CASES
from tests.ui.dialogs.steps import dialog
from tests.ui.driving import click, fill, sees, visible
from tests.ui.fight.steps import Master


@pytest.fixture
def duel(window):
    return Master.opening(
        window, [warrior(attacks=(sword("cudgel"),))], [warrior("Bea", attacks=(sword("cudgel"),))]
    )


def import_folder(window, tmp_path, *names):
    (tmp_path / "tables").mkdir()
    for name in names:
        shutil.copy(CASES / "faults" / name, tmp_path / "tables")
    window.import_paths([tmp_path / "tables"])
    summary = dialog("Import tables")
    assert sees(summary, f"Tables ready to import: {len(names)}.")
    click(summary, "Import")


def test_the_master_chooses_the_type_and_then_the_alternative(window, duel, tmp_path):
    (tmp_path / "cudgel.csv").write_text(
        (CASES / "faults" / "weapon-severity-only.csv").read_text().replace("9C", "9B")
    )
    import_folder(window, tmp_path, "critical-effects.json")
    window.import_paths([tmp_path / "cudgel.csv"])
    click(dialog("cudgel.csv"), "Import")
    duel.enter(9, 9, 1, 1)
    duel.enter(80)
    click(window, "Krush")
    duel.enter(40)
    assert sees(window, "A rap on the shin.")
    click(window, "Without greaves")
    duel.enter()
    assert (duel["Bea"].hp, duel["Bea"].sheet.injuries) == (32, ("A rap on the shin. (Without greaves)",))
    assert "A rap on the shin" in duel.row("Bea")
    duel.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (duel["Bea"].hp, duel["Bea"].sheet.injuries) == (50, ())


def test_a_typed_critical_keeps_its_text_and_kills(window, duel):
    duel.enter(9, 9, 1, 1)
    duel.enter(80)
    fill(window, "Cell", "5ES", leave=False)
    duel.enter(99)
    fill(window, "The critical’s text", "Through the heart")
    click(window, "Kills")
    duel.enter()
    assert (duel["Bea"].status, duel["Bea"].sheet.injuries) == ("dead", ("Through the heart",))


def test_the_card_names_what_is_missing_until_it_is_imported(window, duel, tmp_path, qtbot):
    (card,) = visible(window, ForecastCard)
    assert "lacks these tables: cudgel" in card.toolTip()
    text = (CASES / "faults" / "weapon-severity-only.csv").read_text().replace("9C", "9CK")
    (tmp_path / "cudgel.csv").write_text(text)
    window.import_paths([tmp_path / "cudgel.csv"])
    click(dialog("cudgel.csv"), "Import")
    qtbot.waitUntil(lambda: "criticals (Krush)" in card.toolTip())
    import_folder(window, tmp_path, "critical-effects.json")
    card.forecast.run()
    qtbot.waitUntil(lambda: "the party wins" in card.toolTip(), timeout=60_000)

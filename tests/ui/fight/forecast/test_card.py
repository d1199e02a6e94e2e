from types import SimpleNamespace

import pytest

from coema_desktop.play import encounters
from coema_desktop.play.adventures.outlook import Outlook
from coema_desktop.play.encounter import Arrival, Encounter
from coema_desktop.play.forecast import balance
from coema_desktop.play.forecast.preferences import ON_REQUEST, save_tactics, saved_tactics
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.overrides import SetStatus
from coema_desktop.rules.forecast.tactics import Tactics
from coema_desktop.rules.turns import NextTurn
from coema_desktop.ui.fight.forecast import ganging, live
from coema_desktop.ui.fight.forecast.card import ForecastCard, column_widths
from coema_desktop.ui.fight.forecast.dialog import ForecastDialog
from coema_desktop.ui.screens.adventures.forecasts import Forecasts
from coema_desktop.ui.widgets import column, holder
from coema_desktop.ui.widgets.painting import text_width
from tests.table import diper, guard
from tests.ui.driving import choose, click, fill, find, press, sees, settle, shown, tooltip_of

PATIENCE = 60_000


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(live, "GLANCE", 100)
    monkeypatch.setattr(live, "STUDY", 300)
    monkeypatch.setattr(balance, "TRIAL_RUNS", 200)


def join(encounter, sheet, side, copies=1):
    encounter.perform(encounter.joining([Arrival(sheet, side, copies)])[0])


@pytest.fixture
def encounter(desk):
    encounter = Encounter(desk, encounters.create(desk))
    join(encounter, diper(), "party")
    return encounter


@pytest.fixture
def mount(qtbot, desk, encounter):
    def mount():
        card = ForecastCard(SimpleNamespace(desk=desk))
        card.set_encounter(encounter)
        shown(qtbot, holder(column(card)), (320, 200))
        return card

    return mount


def finish(qtbot, card):
    qtbot.waitUntil(lambda: card.forecast.complete and not card.forecast.running, timeout=PATIENCE)
    return card.forecast.tally


def opened(qtbot, card):
    click(card)
    dialog = card.findChild(ForecastDialog)
    dialog.activateWindow()
    qtbot.waitUntil(dialog.isActiveWindow)
    return dialog


def test_it_follows_the_fight_as_foes_come_and_go(qtbot, mount, encounter):
    card = mount()
    assert "Add combatants to both sides" in tooltip_of(card)
    join(encounter, guard(), "foes")
    assert not card.forecast.running, "nothing starts inside an action"
    one = finish(qtbot, card)
    assert f"{round(100 * one.win('party'))}% the party wins" in tooltip_of(card)
    join(encounter, guard(), "foes", 3)
    assert finish(qtbot, card).win("party") < one.win("party") - 0.3
    assert "Deadly" in tooltip_of(card)
    encounter.undo()
    assert finish(qtbot, card) == one


def test_in_play_it_works_once_a_round_and_when_somebody_falls(qtbot, mount, encounter):
    join(encounter, guard(), "foes", 3)
    encounter.perform(Round())
    card = mount()
    finish(qtbot, card)
    with qtbot.waitSignal(card.forecast.changed):
        encounter.perform(NextTurn())
    assert not card.forecast.running
    assert "bring it up to date" in tooltip_of(card)
    for action in (SetStatus(on="guardia_1", status="dead"), Round()):
        encounter.perform(action)
        finish(qtbot, card)
        assert card.forecast.tallied is encounter.fight
        assert "bring it up to date" not in tooltip_of(card)


def test_it_stops_once_the_verdict_is_sure(qtbot, mount, encounter, monkeypatch):
    monkeypatch.setattr(live, "GLANCE", 1000)
    monkeypatch.setattr(live, "LEAST_GLANCE", 50)
    join(encounter, guard(), "foes", 6)
    card = mount()
    assert (finish(qtbot, card).runs, card.forecast.verdict) == (50, "deadly")


def test_the_card_goes_back_to_table_tactics_after_the_dialog(qtbot, mount, encounter):
    join(encounter, guard(), "foes", 2)
    card = mount()
    dialog = opened(qtbot, card)
    assert sees(dialog, "as if you pressed Enter")
    click(dialog, "Plain tactics")
    click(dialog, "Close")
    assert card.forecast.tactics.style == "table"


def test_a_scene_gives_the_same_forecast_as_the_card(qtbot, mount, encounter, desk):
    join(encounter, guard(), "foes", 2)
    save_tactics(desk, encounter.id, Tactics("plain"))
    card = mount()
    scene, outlook = Forecasts(desk, card), Outlook(encounter.id, "", "prepared", encounter.fight)
    scene.of(outlook)
    qtbot.waitUntil(lambda: not scene.is_busy, timeout=PATIENCE)
    assert scene.of(outlook) == finish(qtbot, card)


def test_a_narrow_card_has_no_columns_that_would_cut_its_captions(qtbot):
    captions = ["vince il gruppo", "muore un alleato", "round"]
    needs = [text_width(caption, "small") for caption in captions]
    widths = column_widths(captions, 2 * sum(needs))
    assert all(width >= need for width, need in zip(widths, needs, strict=True))
    assert column_widths(captions, sum(needs) - 1) == []


def test_balance_tells_namesakes_apart(qtbot, mount, encounter):
    join(encounter, guard(), "foes")
    join(encounter, guard(weapons=("axe",), skills={"blades:axe": 4}), "foes")
    dialog = opened(qtbot, mount())
    choose(dialog, "Foe to add or remove", "Guardia · Axe 4")
    assert find(dialog, "Foe to add or remove").value() == 1


def test_on_request_it_waits_for_a_click_and_remembers_so(qtbot, mount, encounter, desk):
    desk.set_setting(ON_REQUEST, True)
    join(encounter, guard(), "foes")
    card = mount()
    assert not card.forecast.running
    assert "Click to work out" in tooltip_of(card)
    dialog = opened(qtbot, card)
    assert finish(qtbot, card).runs == 300
    click(dialog, "Close")
    with qtbot.waitSignal(card.forecast.changed):
        join(encounter, guard(), "foes")
    assert not card.forecast.running
    assert "bring it up to date" in tooltip_of(card)
    click(opened(qtbot, card), "Forecast only on request")
    assert desk.setting(ON_REQUEST) is False


def test_it_stops_when_hidden_and_lets_go_when_deleted(qtbot, mount, encounter, monkeypatch):
    monkeypatch.setattr(live, "GLANCE", 10**6)
    monkeypatch.setattr(live, "LEAST_GLANCE", 10**6)
    join(encounter, guard(), "foes")
    card = mount()
    assert card.forecast.running
    card.hide()
    assert not card.forecast.running
    card.show()
    assert card.forecast.running
    card.deleteLater()
    settle()
    assert encounter.listeners == []


def test_the_dialog_keeps_up_though_the_card_is_hidden(qtbot, mount, encounter):
    card = mount()
    card.hide()
    card.open_dialog()
    join(encounter, guard(), "foes")
    assert finish(qtbot, card).runs == 300
    click(card.findChild(ForecastDialog), "Close")


def test_the_dialog_shows_it_all_and_can_be_stopped(qtbot, mount, encounter, monkeypatch):
    monkeypatch.setattr(live, "STUDY", 10**6)
    monkeypatch.setattr(live, "TABLE_STUDY", 10**6)
    join(encounter, guard(name="<b>Ugo</b>"), "foes")
    card = mount()
    card.setFocus()
    press(card, "Return")
    dialog = card.findChild(ForecastDialog)
    qtbot.waitUntil(lambda: bool(dialog.results.wins.rows), timeout=PATIENCE)
    click(dialog, "Stop")
    assert not card.forecast.running
    assert [row.name for row in dialog.results.wins.rows[:2]] == ["Party", "Foes"]
    assert "±" in dialog.results.wins.rows[0].text
    assert [row.name for row in dialog.results.deaths.rows] == ["SiR Diper", "<b>Ugo</b>"]
    assert sum(bar.chance for bar in dialog.results.lengths.bars) == pytest.approx(1)
    assert sees(dialog, "No luck is spent")
    assert dialog.minimumSizeHint().height() <= 620
    click(dialog, "Play them all")
    assert card.forecast.running
    press(dialog, "Escape")
    assert card.findChild(ForecastDialog) is None


def test_tactics_are_applied_and_saved(qtbot, mount, encounter, desk):
    join(encounter, guard(), "foes")
    card = mount()
    dialog = opened(qtbot, card)
    click(dialog, "Best tactics")
    near = finish(qtbot, card)
    fill(dialog, "Opening distance, m", 40)
    fill(dialog, "Closing, m a round", 4)
    choose(dialog, "Who flees", "Nobody flees")
    click(dialog, "Each foe takes its own opponent")
    assert finish(qtbot, card).mean_rounds > near.mean_rounds + 8
    click(dialog, "Plain tactics")
    assert sees(dialog, "torso of the first enemy")
    assert saved_tactics(desk, encounter.id) == Tactics("plain", 40, 4, "never", spread=True)
    assert saved_tactics(desk, encounter.id + 1).distance == 0


def test_damaged_settings_fall_back_on_the_defaults(desk):
    desk.set_setting("forecast.tactics", {"style": "wild", "speed": 0, "flight": "hurt", "spread": []})
    assert saved_tactics(desk, 1) == Tactics(flight="hurt")


@pytest.mark.parametrize(
    ("copies", "wanted", "offer"), [(1, "Deadly", "Add {} more"), (5, "Easy", "Take {} away")]
)
def test_balance_changes_the_fight_on_request_and_can_be_undone(
    qtbot, mount, encounter, copies, wanted, offer
):
    join(encounter, guard(skills={"blades:sword": 3}), "foes", copies)
    before = list(encounter.fight.combatants)
    dialog = opened(qtbot, mount())
    choose(dialog, "Wanted difficulty", wanted)
    with qtbot.waitSignal(dialog.balance.job.finished, timeout=PATIENCE):
        click(dialog, "Balance")
    assert list(encounter.fight.combatants) == before
    (count,) = [n for n in range(1, 10) if sees(dialog, offer.format(n))]
    click(dialog, offer.format(count))
    names = [combatant.name for combatant in encounter.fight.combatants.values()]
    assert len(set(names)) == len(before) + (count if copies == 1 else -count)
    click(dialog, "Undo")
    assert list(encounter.fight.combatants) == before


def test_the_card_itself_tells_of_ganging_up_on_request(qtbot, mount, encounter, monkeypatch):
    monkeypatch.setattr(ganging, "RUNS", 50)
    join(encounter, guard(), "foes", 2)
    card = mount()
    assert not (card.ganging.job.running or sees(card, "Ganging up:"))
    with qtbot.waitSignal(card.ganging.job.finished, timeout=PATIENCE):
        click(card, "What if they gang up?")
    assert sees(card, "Ganging up: an ally dies")
    assert card.findChild(ForecastDialog) is None
    join(encounter, guard(), "foes")
    qtbot.waitUntil(lambda: not sees(card, "Ganging up:"))

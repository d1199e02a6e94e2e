import io

import pytest
from PIL import Image

from coema_desktop.play import characters, encounters, parties, pictures
from coema_desktop.rules.field import Area, Map
from coema_desktop.rules.master import Arrange
from coema_desktop.rules.placing import SetMap
from coema_desktop.ui.fight.players_screen import figures, paused
from coema_desktop.ui.kit.tv import Showing
from coema_desktop.ui.kit.tv_button import TvButton
from coema_desktop.ui.shell.memory import restore_place
from coema_desktop.ui.shell.window import MainWindow
from coema_desktop.ui.widgets.painting import text_width
from tests.table import diper, guard
from tests.ui.driving import click, find, shown
from tests.ui.fight.field.hands import stand
from tests.ui.fight.steps import Master


def says(window):
    return find(window, "Players’ screen", TvButton).says


def seen(window):
    return window.players.showing.kind, [each.name for each in window.players.view.order]


def choose(master, entry):
    master.come_back()
    click(master.window, "Players’ screen")
    master.pick(entry)


def test_a_prepared_encounter_stays_off_the_tv_until_it_starts(window, duel):
    assert says(window) == "TV: off"
    click(window, "Players’ screen")
    assert says(window) == "TV: this fight"
    ambush = Master.opening(window, [diper(name="Ada")], [guard(name="Sicario")])
    assert (says(window), seen(window)) == ("TV: a fight", ("fight", ["SiR Diper", "Guardia"]))
    ambush.enter(6, 3)
    assert (says(window), seen(window)) == ("TV: this fight", ("fight", ["Ada", "Sicario"]))


def test_turned_on_in_a_prepared_encounter_it_shows_a_curtain(window):
    master = Master.opening(window, [diper()], [guard()])
    click(window, "Players’ screen")
    assert (says(window), seen(window)) == ("TV: curtain", ("curtain", []))
    choose(master, "Show the party")
    assert (says(window), seen(window)) == ("TV: the party", ("party", ["SiR Diper"]))


def test_one_key_draws_the_curtain_and_lifts_it(window, duel):
    click(window, "Players’ screen")
    duel.keys("F9")
    assert (says(window), seen(window)) == ("TV: curtain", ("curtain", []))
    duel.keys("F9")
    assert seen(window) == ("fight", ["SiR Diper", "Guardia"])
    window.players.close()
    assert says(window) == "TV: off"


def test_a_pause_holds_what_the_players_see(window, duel):
    click(window, "Players’ screen")
    before = window.players.view
    choose(duel, "Pause the players’ screen")
    duel.enter(9, 2)
    assert (says(window), window.players.view) == ("TV: paused", before)
    choose(duel, "Resume the players’ screen")
    assert len(window.players.view.log) == len(before.log) + 1


def reopened(qtbot, desk):
    again = shown(qtbot, MainWindow(desk), (1366, 690))
    restore_place(again)
    return again


def test_the_tv_comes_back_after_a_kill(qtbot, window, desk, duel):
    click(window, "Players’ screen")
    again = reopened(qtbot, desk)
    assert again.players.isVisible()
    assert seen(again) == ("fight", ["SiR Diper", "Guardia"])


def test_a_paused_tv_comes_back_as_it_was_though_the_fight_went_on(qtbot, window, desk, duel):
    stand(duel, {"SiR Diper": (0, 0), "Guardia": (1.5, 0)})
    duel.controller.do(SetMap(map=Map(hidden=(Area(5, 5, 2.5, 2),))))
    duel.enter(9, 2)
    click(window, "Players’ screen")
    choose(duel, "Pause the players’ screen")
    before = window.players.view, window.players.surface.field
    stand(duel, {"Guardia": (9, 0)})
    duel.controller.do(Arrange(on=(duel["Guardia"].id,), stance="surrendered"))
    reopened(qtbot, desk)
    again = reopened(qtbot, desk)
    assert again.tv.paused
    assert again.players.surface.isVisible()
    assert (again.players.view, again.players.surface.field) == before
    again.tv.pause(False)
    assert again.players.surface.field.tokens[1].at == (9, 0)


@pytest.mark.parametrize("kept", [None, "rubbish", [{"round": "x"}, None]])
def test_a_pause_that_was_not_kept_comes_back_as_a_curtain(qtbot, window, desk, duel, kept):
    click(window, "Players’ screen")
    choose(duel, "Pause the players’ screen")
    desk.set_setting(paused.SETTING, kept)
    assert seen(reopened(qtbot, desk)) == ("curtain", [])


def test_a_party_is_followed_between_fights(window, desk):
    hero = characters.create(desk, diper())
    party = parties.create(desk, [hero])
    window.go("parties", party)
    click(window, "Players’ screen")
    parties.change_members(desk, party, add=[characters.create(desk, diper(name="Ada"))])
    assert seen(window) == ("party", ["SiR Diper", "Ada"])


def test_a_deleted_fight_leaves_a_curtain(window, desk):
    id = encounters.create(desk)
    window.tv.show(Showing("fight", id))
    desk.delete(id)
    assert seen(window) == ("curtain", [])


def test_a_text_is_drawn(window):
    window.tv.show(Showing("text"))
    blank = window.players.grab().toImage()
    window.tv.show(Showing("text", text="La rocca è nera"))
    assert window.players.grab().toImage() != blank


def test_a_picture_fills_the_screen(window, desk):
    file = io.BytesIO()
    Image.new("RGB", (160, 90), "blue").save(file, "PNG")
    window.tv.show(Showing("picture", picture=pictures.add(desk, file.getvalue()).id))
    assert window.players.grab().toImage().pixelColor(200, 200).blue() > 240


def test_nothing_is_cut_among_eleven(window, monkeypatch):
    party = [diper(name=f"Ilaria dell’Alba {n}") for n in range(4)]
    master = Master.opening(window, party, [guard(name=f"Guardia del ponte {n}") for n in range(7)])
    window.tv.show(Showing("fight", master.controller.encounter.id))
    fits = {}

    def note(painter, area, text, role, *_style):
        fits[text] = text_width(text, role) <= area.width() + 1

    monkeypatch.setattr(figures, "draw_text", note)
    window.players.grab()
    assert "VOL 8" in " ".join(fits)
    assert all(fits.values())

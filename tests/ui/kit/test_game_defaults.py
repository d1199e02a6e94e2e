from coema_desktop.play import characters
from coema_desktop.ui.kit.game import GameUi
from tests.ui.driving import fill, press, settle


class BareUi(GameUi):
    id = "kairon"

    def fight_adapter(self, controller):
        raise AssertionError("no fight is opened here")


def test_a_game_that_gives_nothing_still_has_a_sheet_to_make_list_and_rename(window, desk, monkeypatch):
    monkeypatch.setattr("coema_desktop.ui.games.kairon.game.GAME", BareUi())
    screen = window.go("characters")
    next(command for command in screen.commands() if "Kairon" in command.text).run()
    fill(screen.sheet, "Name", "Ugo")
    settle()
    (row,) = screen.list.rows()
    assert characters.load(desk, row.id).name == "Ugo"
    assert screen.list.model.content(row).told == "Kairon"
    press(screen, "Ctrl+Z")
    assert characters.load(desk, row.id).name == "Stranger"

from coema_desktop.play import characters
from coema_desktop.rules.kairon.character import KaironSheet
from coema_desktop.ui.kit.game import GameUi
from tests.ui.driving import fill, press, settle


class BareUi(GameUi):
    id = "kairon"

    def blank_sheet(self):
        return KaironSheet(name="", hp=10, characteristics={})

    def fight_adapter(self, controller):
        raise AssertionError("no fight is opened here")


def test_a_game_with_only_a_blank_sheet_can_make_list_and_rename_it(window, desk, monkeypatch):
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

"""A picture under the field, and what of it reaches the TV."""

import pytest
from PIL import Image

from coema_desktop.rules.field import Area, Map
from coema_desktop.rules.master import Arrange
from coema_desktop.rules.placing import SetMap
from coema_desktop.ui.fight.stage import Stage
from coema_desktop.ui.kit.tv import Showing
from tests.pictures import encoded, universal_vtt
from tests.table import diper, guard
from tests.ui.driving import click, sees, visible
from tests.ui.fight.field.hands import answer, canvas, drag, drop, stand, tap
from tests.ui.fight.steps import Master

SECRET = (255, 0, 255)
PATIENCE = 30_000  # ms: a picture is read by another process


@pytest.fixture
def master(window):
    return Master.opening(window, [diper()], [guard(name="Seen"), guard(name="Lurker"), guard(name="Spy")])


def picture():
    """Green, with a secret in the middle of its right half."""
    image = Image.new("RGB", (120, 80), (0, 120, 0))
    image.paste(SECRET, (80, 30, 100, 50))
    return encoded(image)


def lay(qtbot, master, path):
    drop(visible(master.window, Stage)[0], path)
    qtbot.waitUntil(lambda: master.fight.map is not None, timeout=PATIENCE)


def has_secret(image):
    colours = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    return any(colour.red() > 200 and colour.blue() > 200 and colour.green() < 50 for colour in colours)


def test_a_dropped_picture_is_scaled_by_two_points(qtbot, master, tmp_path):
    (tmp_path / "map.png").write_bytes(picture())
    lay(qtbot, master, tmp_path / "map.png")
    tap(master, (-20, 10))
    tap(master, (5, 10))
    answer(master, "50")
    assert master.fight.map.frame.width == pytest.approx(100, abs=1)
    assert all(master.fight.map.frame.holds(each.at) for each in master.fight.combatants.values())


def test_what_is_no_picture_is_refused(qtbot, master, tmp_path):
    stand(master, {"Seen": (0, 0)})
    (tmp_path / "map.txt").write_text("a map")
    drop(visible(master.window, Stage)[0], tmp_path / "map.txt")
    qtbot.waitUntil(lambda: bool(sees(master.window, "no picture")), timeout=PATIENCE)
    assert master.fight.map is None


def test_nothing_hidden_reaches_the_tv(qtbot, master, tmp_path):
    window = master.window
    (tmp_path / "map.dd2vtt").write_text(universal_vtt(picture(), (40, 20)))
    lay(qtbot, master, tmp_path / "map.dd2vtt")
    assert master.fight.map.frame.width == 60
    stand(master, {"SiR Diper": (-10, 0), "Seen": (0, 0), "Lurker": (15, 0), "Spy": (-9, 0)})
    master.controller.do(Arrange(on=("spy",), hidden=True))
    window.tv.show(Showing("fight", master.controller.encounter.id))
    tv = window.players.surface
    qtbot.waitUntil(lambda: bool(tv.backdrop.sizes))
    assert has_secret(tv.backdrop.sizes[0])

    master.come_back()
    click(window, "Hide")
    drag(master, (8, -8), (22, 8))
    assert not any(map(has_secret, tv.backdrop.sizes))
    qtbot.waitUntil(lambda: bool(tv.backdrop.sizes))
    assert not any(map(has_secret, tv.backdrop.sizes))
    assert [token.name for token in tv.field.tokens] == ["SiR Diper", "Seen"]
    assert not tv.field.engaged
    assert {seen.name for seen in window.players.view.order} == {"SiR Diper", "Seen"}
    assert [row.combatant.name for row in master.roster.rows if row.role == "Hidden"] == ["Lurker", "Spy"]

    own = tv.view
    master.keys("V", "+")
    assert tv.view == own
    tap(master, canvas(master).reveal_tag(master.fight.map.hidden[0]).center().toPoint())
    qtbot.waitUntil(lambda: not tv.backdrop.loading)
    assert has_secret(tv.backdrop.sizes[0])
    assert len(tv.field.tokens) == 3


def test_tags_keep_clear_of_figures_that_stand_in_a_line(master):
    places = {"SiR Diper": (-30, 0), "Seen": (0, -2), "Lurker": (0, 0), "Spy": (0, 2)}
    stand(master, places, Lurker=5)
    area = Area(-3, -2, 6, 4)
    master.controller.do(SetMap(map=Map(hidden=(area,))))
    field = canvas(master)
    field.repaint()
    (reveal, cover), spots, reach = field.tags, field.spots(), field.radius
    assert not reveal.intersects(cover)
    for tag in (reveal, cover):
        assert not any(map(tag.adjusted(-reach, -reach, reach, reach).contains, spots.values()))
    tap(master, reveal.center().toPoint())
    assert master.fight.map is None

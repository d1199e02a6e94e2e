from itertools import combinations
from typing import get_args

import pytest
from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QImage, QPainter

from coema_desktop.rules.body import PARTS, PartState, Shape
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.sheets.outline import outline
from coema_desktop.ui.games.coema.sheet.body import body_view
from coema_desktop.ui.widgets.silhouette import BodyView, PartView, Silhouette, draw_thumbnail
from coema_desktop.ui.widgets.silhouette.drawing import part_path
from tests.ui.driving import click, click_part, find, plain, press, shown


def opened(qtbot, body=None, size=(430, 400), **options):
    widget, heard = Silhouette(**options), []
    widget.set_body(body or BodyView())
    widget.selected.connect(heard.append)
    return shown(qtbot, widget, size), heard


@pytest.mark.parametrize("shape", get_args(Shape))
@pytest.mark.parametrize("size", [(430, 400), (1100, 900)])
def test_each_part_is_hit_at_any_size(qtbot, shape, size):
    widget, heard = opened(qtbot, BodyView(shape), size)
    for part in PARTS:
        click_part(widget, part)
        assert part_path(shape, part).contains(QPointF(*outline(shape).parts[part].mark))
    assert heard == list(PARTS)


def test_the_gap_between_the_legs_is_no_part(qtbot):
    widget, _heard = opened(qtbot)
    assert widget.part_at(QPointF(widget.point_of("left_leg") + widget.point_of("right_leg")) / 2) is None


def test_cards_fit_the_smallest_area_without_overlapping(qtbot):
    widget, _heard = opened(qtbot, BodyView(parts=dict.fromkeys(PARTS, PartView(1, 900, "hurt"))))
    cards = [callout.geometry() for callout in widget.callouts.values()]
    assert all(QRect(0, 0, 430, 400).contains(card) for card in cards)
    assert not any(first.intersects(second) for first, second in combinations(cards, 2))


def test_keys_and_cards_select_but_the_setter_is_silent(qtbot):
    widget, heard = opened(qtbot)
    widget.set_selection("torso")
    widget.setFocus()
    for key in ("Up", "Up", "Down", "Right", "5"):
        press(widget, key)
    click(widget, "Left leg")
    assert heard == ["head", "right_arm", "left_arm", "right_leg", "left_leg"]


def test_hover_and_double_click_are_told(qtbot):
    widget, _heard = opened(qtbot)
    with qtbot.waitSignal(widget.hovered, check_params_cb=lambda part: part == "torso"):
        qtbot.mouseMove(widget, widget.point_of("torso"))
    with qtbot.waitSignal(widget.activated, check_params_cb=lambda part: part == "head"):
        click_part(widget, "head", double=True)


def test_a_preview_cannot_be_selected(qtbot):
    widget, heard = opened(qtbot, look="pips", selectable=False)
    click_part(widget, "head")
    assert (heard, widget.selection()) == ([], None)


def test_a_figures_parts_are_told_in_words(qtbot):
    scores = {"FOR": 7, "COS": 8, "PRO": 8, "INT": 6, "VOL": 8}
    sheet = Character(
        name="Ugo", characteristics=scores, armour={"left_arm": "metal"}, wounds={"left_arm": 3}
    )
    widget, _heard = opened(qtbot, body_view(Figure.of(sheet), aiming=True).but("head", tooltip="<i>"))
    assert find(widget, "Left arm").accessibleDescription() == "2 of 5 HP · hurt · Metal +2 · aim −4"
    assert plain(widget.tooltip_of("head")).endswith("<i>")


def test_armours_and_states_differ_even_when_the_fill_is_the_same(qtbot):
    widget, _heard = opened(qtbot, look="pips")
    looks = [{"armour": "metal"}, {"armour": "leather"}]
    looks += [{"state": state} for state in ("whole", "hurt", "useless", "severed")]
    pictures = []
    for look in looks:
        widget.set_body(BodyView().but("torso", heat=0.5, **look))
        pictures.append(widget.grab(QRect(185, 100, 60, 90)).toImage())
    assert all(first != second for first, second in combinations(pictures, 2))


def test_a_thumbnail_shows_each_state():
    pictures = []
    for state in get_args(PartState):
        pictures.append(QImage(32, 68, QImage.Format.Format_RGB32))
        pictures[-1].fill(0)
        with QPainter(pictures[-1]) as painter:
            draw_thumbnail(painter, pictures[-1].rect(), BodyView().but("left_leg", state=state))
    assert all(first != second for first, second in combinations(pictures, 2))

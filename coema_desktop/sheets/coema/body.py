"""Hit points round the silhouette, and the VOL track."""

from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.body import AIMING, hurt_from
from coema_desktop.rules.coema.gear import ARMOURS
from coema_desktop.sheets.blocks import Cell, footnote, paragraph, row, section
from coema_desktop.sheets.coema.silhouette import draw_body
from coema_desktop.sheets.coema.subject import Subject
from coema_desktop.sheets.coema.tables import points_by_cos
from coema_desktop.sheets.flow import Block, Section
from coema_desktop.sheets.outline import Point, outline
from coema_desktop.sheets.pen import Align, Box, Pen
from coema_desktop.sheets.text import DETAIL_STRONG, FAINT, INK, MUTED, NOTE, NOTE_STRONG, Line, wrap
from coema_desktop.sheets.ticks import MOST_BOXES, Ticks, pointer
from coema_desktop.words.body import material_name, part_name, part_state_name
from coema_desktop.words.coema.names import status_name
from coema_desktop.words.coema.printing.rules import hurt_effects
from coema_desktop.words.numbers import signed

_CALLOUT = 84
_LEAST_HEIGHT, _TIGHT_HEIGHT = 172, 150
_BLANK_BOXES = 8  # for a part of a blank sheet; its torso and its VOL get twice as many


@dataclass(frozen=True)
class _Callout:
    part: Part
    title: list[Line]
    ticks: Ticks

    @property
    def height(self) -> float:
        return 9.6 * len(self.title) + self.ticks.height + 26


def hit_points(subject: Subject, width: float) -> Section:
    figure = subject.figure
    drawing = outline(subject.sheet.outline)
    callouts = [_callout(subject, part) for part in PARTS]
    rows = [max(c.height for c in callouts if drawing.parts[c.part].row == index) for index in range(3)]

    def draw(pen: Pen, box: Box) -> None:
        box = box.inset(0, 3)
        anchors = draw_body(pen, box.inset(_CALLOUT + 1), figure)
        # The middle row is level with its parts, if the other two leave room.
        level = min(anchors[part][1] for part in PARTS if drawing.parts[part].row == 1) - 11.1
        last = box.bottom - rows[2]
        tops = (box.y, min(max(level, box.y + rows[0] + 5), last - rows[1]), last)
        for callout in callouts:
            where = drawing.parts[callout.part]
            right = where.side == "right"
            place = Box(box.right - _CALLOUT if right else box.x, tops[where.row], _CALLOUT, callout.height)
            _draw_callout(pen, place, subject, callout, anchors[callout.part], right)

    total = _("{points} in all").format(points=sum(subject.sheet.hit_points.values()))
    aside = [NOTE(_("4 × COS in all") if subject.blank else total)]
    if figure.status != "able":
        aside.insert(
            0, NOTE_STRONG._replace(grey=FAINT if subject.faint else INK)(f"{status_name(figure.status)} · ")
        )
    panel = Block(
        max(_TIGHT_HEIGHT if subject.tight else _LEAST_HEIGHT, sum(rows) + 8), draw, keep=True, stretch=40
    )
    return section(
        width,
        _("Hit points"),
        [panel, *_legend(subject, width), *([points_by_cos()] if subject.blank else [])],
        *aside,
    )


def part_ticks(subject: Subject, part: Part, width: float) -> Ticks:
    name = part_name(part, subject.sheet.outline)
    if subject.blank:
        return Ticks(name, _BLANK_BOXES * (2 if part == "torso" else 1), 0, width, key=f"wounds.{part}")
    points = subject.sheet.hit_points[part]
    return Ticks(
        name, points, subject.figure.wounds.get(part, 0), width, hurt_from(points), key=f"wounds.{part}"
    )


def _callout(subject: Subject, part: Part) -> _Callout:
    ticks = part_ticks(subject, part, _CALLOUT)
    title = ticks.label if subject.blank else f"{ticks.label} ·\xa0{ticks.count}"
    return _Callout(part, wrap([DETAIL_STRONG(title)], _CALLOUT - 6), ticks)


def _draw_callout(pen: Pen, box: Box, subject: Subject, callout: _Callout, to: Point, right: bool) -> None:
    align: Align = "right" if right else "left"
    outer, inner = (box.right, box.x) if right else (box.x, box.right)
    y = box.y
    for line in callout.title:
        y += 9.6
        pen.text(outer, y - 2, *line, align=align)
    y += 1.5
    # The leader runs level, then turns towards the part.
    run = max(0, abs(to[0] - inner) - abs(to[1] - y) * 0.7)
    pen.line((outer, y), (inner - run if right else inner + run, y), to, grey=0.5, weight=0.45)
    pen.circle(to, 1.2, fill=INK)
    callout.ticks.draw(pen, box.x, y + 3.5, flush_right=right)
    y += callout.ticks.height + 9

    worn = subject.sheet.armour.get(callout.part)
    names = {m: (NOTE_STRONG if m == worn else NOTE)(material_name(m).lower()) for m in ARMOURS}
    x = box.right + 6 - sum(name.width + 14 for name in names.values()) if right else box.x
    for material, name in names.items():
        ring = Box(x, y - 3, 6, 6)
        pen.tick(
            f"{callout.ticks.label}: {name.text}",
            ring,
            material == worn,
            round=True,
            key=f"armour.{callout.part}",
            lasting=True,
        )
        pen.text(x + 8, y + 2.3, name)
        x += name.width + 14

    remarks = [NOTE(_("aim {penalty}").format(penalty=signed(AIMING[callout.part])))]
    if (state := subject.figure.part_state(callout.part)) not in ("whole", "grazed"):
        remark = NOTE_STRONG(f" · {part_state_name(state)}")
        remarks.append(remark if state == "severed" else pen.passing(remark))
    pen.text(outer, y + 11.8, *remarks, align=align)


def _legend(subject: Subject, width: float) -> list[Block]:
    def with_pointer(block: Block, pen: Pen, box: Box) -> None:
        pointer(pen, box.x + 2.5, box.y + 3)
        block.draw(pen, box)

    if subject.blank:
        text = _("Mark the box at half, rounded up: hurt from there. Head or torso at 0: death.")
    else:
        text = _("From this box on, the part is hurt. Head or torso at 0: death.")
    first, *rest = paragraph(width, NOTE._replace(grey=INK)(text), indent=8)
    blocks = [replace(first, draw=partial(with_pointer, first)), *rest]
    cells = [
        cell
        for part, effect in hurt_effects()
        for cell in (Cell([NOTE_STRONG(part)], 30), Cell([NOTE(effect)]))
    ]
    for pair in (cells[:4], cells[4:]):
        blocks += row(width, *pair, ruled=False, height=9.4, stretch=0.6)
    if subject.faint and (subject.figure.wounds or subject.figure.drain):
        blocks += footnote(width, _("Wounds are in grey: go over them in pencil. Totals ignore them."))
    return blocks


def will_track(subject: Subject, width: float) -> Section:
    """Counts down, so that the first box left standing is the present VOL."""
    points = 2 * _BLANK_BOXES if subject.blank else subject.sheet.characteristics["VOL"]
    lost = subject.figure.drain.get("VOL", 0)
    across = min(max(points, 8), 16)

    def draw(start: int, pen: Pen, box: Box) -> None:
        places = Box(box.x, box.y + 3, box.width, box.height - 4).columns(across, 3)
        for index, place in zip(range(start, points), places, strict=False):
            pen.tick("VOL", place, index < lost, key="will")
            pen.text(
                place.right - 2,
                place.bottom - 2,
                NOTE._replace(grey=MUTED)(str(points - index)),
                align="right",
            )

    if points > MOST_BOXES:
        ticks = Ticks("VOL", points, lost, width, key="will")
        blocks = [Block(ticks.height + 4, lambda pen, box: ticks.draw(pen, box.x, box.y + 3))]
    else:
        blocks = [
            Block(18, partial(draw, n * across), stretch=2) for n in range(max(1, ceil(points / across)))
        ]
    return section(width, _("Will"), blocks, NOTE(_("faints at 0 · d3 returns each hour")))

"""The strip of the rolls that every round asks for."""

from coema_desktop.sheets.coema.magic import is_mage
from coema_desktop.sheets.coema.subject import Subject
from coema_desktop.sheets.flow import Block
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import NOTE, SMALLEST, STRONG, Span, shortened, shrunk
from coema_desktop.words.coema.printing.rolls import UsualRoll, blank_rolls, usual_rolls

_HEIGHT = 30
_PADDING = 4
_SMALL = NOTE._replace(size=SMALLEST)


def strip(subject: Subject) -> Block:
    rolls = blank_rolls() if subject.blank else usual_rolls(subject.inked, is_mage(subject))
    needs = [max(span.width for span in _spans(each)) + 2 * _PADDING for each in rolls]

    def draw(pen: Pen, box: Box) -> None:
        pen.frame(box := box._replace(height=_HEIGHT))
        spare, x = box.width - sum(needs), box.x
        for roll, need in zip(rolls, needs, strict=True):
            width = need + spare * (1 / len(rolls) if spare > 0 else need / sum(needs))
            if x > box.x:
                pen.line((x, box.y + 0.4), (x, box.bottom - 0.4))
            _draw_roll(pen, Box(x, box.y, width, _HEIGHT), roll, subject.blank)
            x += width

    return Block(_HEIGHT + 4, draw)


def _spans(roll: UsualRoll) -> tuple[Span, Span, Span]:
    return NOTE(roll.name), STRONG(roll.dice + (roll.bonus or "")), _SMALL(roll.note)


def _draw_roll(pen: Pen, box: Box, roll: UsualRoll, blank: bool) -> None:
    room, middle = box.width - 3, box.centre[0]
    name, value, note = (shortened(shrunk(span, room), room) for span in _spans(roll))
    pen.text(middle, box.y + 8.2, name, align="centre")
    pen.text(middle, box.bottom - 3.2, note, align="centre")
    line = Box(box.x + _PADDING, box.y + 10, box.width - 2 * _PADDING, 11)
    if blank and roll.bonus is not None:
        pen.text_in(line, dice := STRONG(roll.dice))
        rest = line._replace(x=line.x + dice.width, width=line.width - dice.width)
        pen.entry(f"{roll.name}: {roll.dice.strip()}", rest, ())
    else:
        pen.text_in(line, value, align="centre")

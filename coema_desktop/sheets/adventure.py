"""An adventure's booklet for the master, and its recap for the players."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from PIL import Image

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import AdventureFile, Line, SceneFile
from coema_desktop.formats.encounters import EncounterFile
from coema_desktop.formats.portrait import small_jpeg
from coema_desktop.i18n import _
from coema_desktop.sheets.blocks import Cell, label, paragraph, row, section, titled_pages
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.cards import foe_card
from coema_desktop.sheets.flow import Block, Section, column_width, kept
from coema_desktop.sheets.notes import note_blocks
from coema_desktop.sheets.options import LoadPicture, Warn
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import BODY, INK, NOTE, STRONG
from coema_desktop.words.common import system_name
from coema_desktop.words.diary import day_text, treasure_name
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number

_ALOUD = BODY._replace(face="italic", size=9.5)
_PIXELS, _TALLEST = 900, 300  # of a printed picture


def add_adventure(booklet: Booklet, file: AdventureFile, load: LoadPicture, warn: Warn) -> None:
    width = column_width(booklet.area)
    names = {person.uid: person.name for person in file.people}
    for each in file.scenes:
        names |= {each.scene.uid: each.scene.name} | {fight.uid: fight.name for fight in each.encounters}
    sections = []
    for place, each in enumerate(file.scenes, 1):
        sections.append(_scene(place, each, file.system.id, names, width))
        for fight in each.encounters:
            sections += _encounter(booklet, fight, {person.uid for person in file.people})
        sections += _things(each, width, load, warn)
    if file.people:
        sections.append(
            section(width, _("People"), _words(width, ", ".join(each.name for each in file.people)))
        )
        sections += (foe_card(booklet, person) for person in file.people)
    kicker = dotted(system_name(file.system.id), _("For the master"))
    title = file.name or _("Adventure")
    booklet.add(title, titled_pages(booklet.area, kicker, title, sections or [Section([Block(1)])]))


def add_recap(booklet: Booklet, name: str, lines: Sequence[Line]) -> None:
    width, sections = booklet.area.width, []
    for evening, told in groupby(lines, lambda line: line.evening):
        blocks = [block for line in told for block in _line(line, width)]
        sections.append(section(width, day_text(evening, with_year=True), blocks))
    nothing = Section(_words(width, _("Nothing has happened yet.")))
    booklet.add(name, titled_pages(booklet.area, _("The story so far"), name, sections or [nothing], 1))


def _line(line: Line, width: float) -> list[Block]:
    style = BODY if line.kind == "note" else STRONG
    detail = paragraph(width, BODY(line.detail), indent=10) if line.detail else []
    return [Block(5), *paragraph(width, style._replace(size=10.5)(line.text)), *detail]


def _words(width: float, text: str) -> list[Block]:
    return [block for line in text.splitlines() for block in paragraph(width, BODY(line))]


def _caption(width: float, text: str) -> list[Block]:
    return kept([Block(3), *paragraph(width, *label(text))])


def _scene(place: int, file: SceneFile, game: str, names: dict[str, str], width: float) -> Section:
    scene, blocks = file.scene, []
    if aloud := scene.read_aloud.strip():
        lines = [block for line in aloud.splitlines() for block in paragraph(width, _ALOUD(line), indent=7)]
        blocks += [*_caption(width, _("Read aloud")), *map(_barred, lines), Block(5)]
    linked = {name: name for name in names.values()} | {
        link.name: names.get(link.uid, link.name) for link in scene.links
    }
    blocks += note_blocks(scene.notes, game, linked, width)
    return section(width, f"{place}. {scene.name}", blocks or [Block(2)])


def _barred(block: Block) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        pen.line((box.x + 1, box.y), (box.x + 1, box.bottom), grey=INK, weight=1.2)
        block.draw(pen, box)

    return replace(block, draw=draw)


def _encounter(booklet: Booklet, file: EncounterFile, people: set[str]) -> Iterator[Section]:
    """Each of the adventure's `people` has one card, at the end, however often they fight."""
    width, fight = column_width(booklet.area), file.start
    figures = fight.combatants.values()
    names = (each.name + (f" ({_('hidden')})" if each.hidden else "") for each in figures)
    blocks = [*_caption(width, _("Encounter")), *kept(paragraph(width, STRONG(file.name)))]
    blocks += _words(width, ", ".join(names)) + _words(width, fight.notes)
    yield Section(blocks)
    yield from (foe_card(booklet, each.present_sheet()) for each in figures if each.sheet.uid not in people)


def _things(file: SceneFile, width: float, load: LoadPicture, warn: Warn) -> Iterator[Section]:
    if treasure := file.scene.treasure:
        cells = (
            (
                Cell([BODY(treasure_name(each.kind, each.name, each.gear))]),
                Cell([STRONG(number(each.count))], 44, "right"),
            )
            for each in treasure
        )
        yield Section(
            [*_caption(width, _("Treasure")), *(block for pair in cells for block in row(width, *pair))]
        )
    for handout in file.scene.handouts:
        name = kept(paragraph(width, STRONG(handout.name)))
        yield Section([*_caption(width, _("Handout")), *name, *_picture(handout.picture, width, load, warn)])


def _picture(id: str, width: float, load: LoadPicture, warn: Warn) -> list[Block]:
    try:
        jpeg = small_jpeg(load(id), _PIXELS)
    except UserError as error:
        warn(str(error))
        return paragraph(width, NOTE(_("The picture is missing.")))
    across, down = Image.open(io.BytesIO(jpeg)).size
    scale = min(width / across, _TALLEST / down)
    return [Block(3, keep=True), Block(down * scale, partial(_draw, jpeg, across * scale))]


def _draw(jpeg: bytes, width: float, pen: Pen, box: Box) -> None:
    pen.picture(box._replace(width=width), jpeg)

"""Everything that can be printed, each as the bytes of a PDF.

`warn` is told of whatever could not be printed as it should. Nothing here touches a file.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import AdventureFile, Line
from coema_desktop.formats.documents import write_character
from coema_desktop.games import DEFAULT_GAME
from coema_desktop.i18n import _, language, speaking
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.reach import has_field
from coema_desktop.rules.referee import Played
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.cards import foe_card
from coema_desktop.sheets.field import add_field
from coema_desktop.sheets.flow import paginate
from coema_desktop.sheets.fonts import STAND_IN
from coema_desktop.sheets.layouts import layout_for, layout_of
from coema_desktop.sheets.options import LoadPicture, PrintOptions, Warn
from coema_desktop.sheets.report import add_report
from coema_desktop.sheets.text import plain
from coema_desktop.words.common import system_name

_USUAL = PrintOptions()
_LONGEST_SHEET = 500_000  # letters: some eighty pages
_LINE = 50  # the letters that a line break is worth
_LONGEST_BOOKLET, _MOST_CARDS = 2_000_000, 2_000  # letters, and foes
_LONGEST_LOG = 10_000  # actions


def _unheard(warning: str) -> None:
    """For callers with nobody to tell."""


def character_sheets(
    sheets: Sequence[Sheet],
    options: PrintOptions = _USUAL,
    warn: Warn = _unheard,
    *,
    blank: bool = False,
    game: str = DEFAULT_GAME,
) -> bytes:
    """Each starts a page, and is attached whole but for its secrets. `blank` adds `game`'s empty sheet."""
    sheets = [sheet.without_secrets() for sheet in sheets]
    _check(sheets)
    with _speaking(options):
        names = ", ".join(sheet.name for sheet in sheets)
        booklet = Booklet(f"{names or system_name(game)} · " + _("Character sheet"), options)
        for number, sheet in enumerate(sheets):
            booklet.begin_sheet(system_of(sheet).id, number)
            layout_of(sheet).add_sheet(booklet, sheet)
        if blank or not sheets:
            if not (add_blank_sheet := layout_for(game).add_blank_sheet):
                raise UserError(_("{game} has no blank sheet.").format(game=system_name(game)))
            booklet.begin_sheet(game, None)
            add_blank_sheet(booklet)
    _tell(booklet, warn)
    return booklet.finish([write_character(sheet, for_player=True) for sheet in sheets])


def blank_sheet(options: PrintOptions = _USUAL, game: str = DEFAULT_GAME) -> bytes:
    return character_sheets((), options, game=game)


def foe_cards(sheets: Sequence[Sheet], options: PrintOptions = _USUAL, warn: Warn = _unheard) -> bytes:
    if not sheets:
        raise UserError(_("There is nobody to print a card for."))
    _check(sheets)
    with _speaking(options):
        booklet = Booklet(_("Foe cards"), options)
        cards = [foe_card(booklet, sheet) for sheet in sheets]
        keys = dict.fromkeys(_(layout_of(sheet).card_key) for sheet in sheets)
        booklet.add(_("Foe cards"), paginate(cards, booklet.area, ()), " ".join(filter(None, keys)))
    _tell(booklet, warn)
    return booklet.finish()


def encounter_report(
    name: str,
    fight: AnyFight,
    entries: Sequence[Played],
    options: PrintOptions = _USUAL,
    warn: Warn = _unheard,
    load: LoadPicture | None = None,
) -> bytes:
    """For the master: it hides nothing. A field follows, on a page of its own."""
    if len(entries) > _LONGEST_LOG or len(fight.notes) > _LONGEST_SHEET:
        raise _too_long(name)
    with _speaking(options):
        booklet = Booklet(f"{name} · " + _("Encounter report"), replace(options, fillable=False))
        add_report(booklet, name, fight, entries)
        if has_field(fight):
            add_field(booklet, name, fight, load, warn)
    _tell(booklet, warn)
    return booklet.finish()


def field_plan(
    name: str,
    fight: AnyFight,
    options: PrintOptions = _USUAL,
    warn: Warn = _unheard,
    load: LoadPicture | None = None,
) -> bytes:
    with _speaking(options):
        booklet = Booklet(f"{name} · " + _("The field"), replace(options, fillable=False))
        add_field(booklet, name, fight, load, warn)
    _tell(booklet, warn)
    return booklet.finish()


def adventure_booklet(
    file: AdventureFile, load: LoadPicture, options: PrintOptions = _USUAL, warn: Warn = _unheard
) -> bytes:
    """For the master: it hides nothing. Each field follows, on a page of its own."""
    from coema_desktop.sheets.adventure import add_adventure  # it loads Markdown

    fights = [fight for scene in file.scenes for fight in scene.encounters]
    sheets = [*file.people, *(each.sheet for fight in fights for each in fight.start.combatants.values())]
    _check(sheets)
    texts = [text for each in file.scenes for text in (each.scene.notes, each.scene.read_aloud)]
    if (
        len(sheets) > _MOST_CARDS
        or sum(map(len, (*texts, *(each.start.notes for each in fights)))) > _LONGEST_BOOKLET
    ):
        raise _too_long(file.name)
    with _speaking(options):
        booklet = Booklet(file.name, replace(options, fillable=False))
        add_adventure(booklet, file, load, warn)
        for fight in (each for each in fights if has_field(each.start)):
            add_field(booklet, fight.name, fight.start, load, warn)
    _tell(booklet, warn)
    return booklet.finish()


def recap(name: str, lines: Sequence[Line], options: PrintOptions = _USUAL, warn: Warn = _unheard) -> bytes:
    """For the players. `lines` are those of the diary that they may read."""
    from coema_desktop.sheets.adventure import add_recap

    with _speaking(options):
        booklet = Booklet(name, replace(options, fillable=False))
        add_recap(booklet, name, lines)
    _tell(booklet, warn)
    return booklet.finish()


def table_aid(options: PrintOptions = _USUAL, game: str = DEFAULT_GAME) -> bytes:
    if not (add_table_aid := layout_for(game).add_table_aid):
        raise UserError(_("{game} has no table aid.").format(game=system_name(game)))
    with _speaking(options):
        booklet = Booklet(f"{system_name(game)} · " + _("Table aid"), replace(options, fillable=False))
        add_table_aid(booklet)
    return booklet.finish()


def _speaking(options: PrintOptions) -> AbstractContextManager[None]:
    return speaking(options.language or language())


def _check(sheets: Sequence[Sheet]) -> None:
    """Refuses before any work is done, in the user's language rather than the page's."""
    for sheet in sheets:
        letters = len(repr(replace(sheet, portrait="", extra={}))) + _LINE * len(sheet.notes.splitlines())
        if letters > _LONGEST_SHEET:
            raise _too_long(sheet.name)


def _too_long(name: str) -> UserError:
    return UserError(_("“{name}” holds too much text to be printed.").format(name=plain(name[:60])))


def _tell(booklet: Booklet, warn: Warn) -> None:
    if missing := booklet.missing_letters:
        text = _(
            "No font on this computer can print these letters, so each is printed as “{mark}”: {letters}"
        )
        warn(text.format(mark=STAND_IN, letters=" ".join(missing[:20]) + (" …" if missing[20:] else "")))
    if booklet.has_unshaped_script:
        warn(_("Right-to-left and joined scripts are printed letter by letter, from the left."))
    for name in booklet.damaged_portraits:
        warn(_("The portrait of “{name}” is damaged, and was left out.").format(name=plain(name)))

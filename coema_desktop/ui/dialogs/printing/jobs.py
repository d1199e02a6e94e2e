"""The kinds of page that the dialog offers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from coema_desktop.games import DEFAULT_GAME
from coema_desktop.i18n import _
from coema_desktop.play import pictures
from coema_desktop.play.desk import Desk
from coema_desktop.play.exchange.lineage import as_sent, to_send
from coema_desktop.play.my_game import my_game
from coema_desktop.rules.fight import PARTY, AnyFight
from coema_desktop.rules.reach import has_field
from coema_desktop.rules.referee import Played
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.sheets import documents
from coema_desktop.sheets.layouts import layout_for
from coema_desktop.sheets.options import LoadPicture, PrintOptions, Warn
from coema_desktop.words.common import system_name


@dataclass(frozen=True)
class Job:
    kind: str
    title: str
    about: str
    make: Callable[[Sequence[Sheet], PrintOptions, Warn], bytes]
    sheets: Sequence[Sheet] = ()  # of which the user may pick one
    fillable: bool = False  # a sheet, which may also have a back page
    stem: str = ""  # of the file's name, if not the title

    def file_stem(self, chosen: Sequence[Sheet]) -> str:
        return chosen[0].name if self.kind == "sheets" and len(chosen) == 1 else self.stem or self.title


def for_records(desk: Desk, ids: Sequence[int]) -> list[Job]:
    return for_characters([to_send(desk, id) for id in ids], my_game(desk))


def for_characters(sheets: Sequence[Sheet], game: str = DEFAULT_GAME) -> list[Job]:
    """The blank sheet and the table aid are those of the first character's game, or else of `game`."""
    game = system_of(sheets[0]).id if sheets else game
    return [*_of_sheets(sheets), *_of_cards(sheets), *_for_anybody(game)] or _for_anybody(DEFAULT_GAME)


def for_creatures(sheets: Sequence[Sheet]) -> list[Job]:
    return sorted(for_characters(sheets), key=lambda job: job.kind != "cards")


def for_encounter(desk: Desk, name: str, fight: AnyFight, entries: Sequence[Played]) -> list[Job]:
    load = partial(pictures.load, desk)
    party = [as_sent(desk, each.present_sheet()) for each in fight.combatants.values() if each.side == PARTY]
    foes = [each.present_sheet() for each in fight.combatants.values() if each.side != PARTY]
    report = Job(
        "report",
        _("Report"),
        _("Who fought, how they fared, and every roll. It is the master’s: it hides nothing."),
        lambda _sheets, options, warn: documents.encounter_report(name, fight, entries, options, warn, load),
        stem=name,
    )
    cards = _of_cards(foes)
    field = _of_field(name, fight, load)
    # Before the first round there is little to report, and the cards are what a master comes for.
    first = [report, *field, *cards] if fight.round else [*cards, *field, report]
    return [*first, *_of_sheets(party), *_for_anybody(fight.system.id)]


def _of_field(name: str, fight: AnyFight, load: LoadPicture) -> list[Job]:
    job = Job(
        "field",
        _("The field"),
        _("The map, and where everybody stands, on one page. The report has it too."),
        lambda _sheets, options, warn: documents.field_plan(name, fight, options, warn, load),
        stem=f"{name} - " + _("The field"),
    )
    return [job] if has_field(fight) else []


def _of_sheets(sheets: Sequence[Sheet]) -> list[Job]:
    title = _("Character sheet") if len(sheets) == 1 else _("Character sheets")
    about = _("The saved PDF also carries the character: the master can drop it on CoeMa Desktop.")
    return [Job("sheets", title, about, documents.character_sheets, sheets, fillable=True)] if sheets else []


def _of_cards(sheets: Sequence[Sheet]) -> list[Job]:
    about = _("Several to a page, with boxes for the wounds.")
    return [Job("cards", _("Foe cards"), about, documents.foe_cards, sheets)] if sheets else []


def _for_anybody(game: str) -> list[Job]:
    layout, name = layout_for(game), system_name(game)
    blank = Job(
        "blank",
        _("Blank sheet"),
        f"{name}. " + _("For making a character with a pencil."),
        lambda _sheets, options, _warn: documents.blank_sheet(options, game),
        fillable=True,
        stem=_stem(_("Blank sheet"), game),
    )
    aid = Job(
        "aid",
        _("Table aid"),
        f"{name}. " + _("The combat sequences and the tables, on one page."),
        lambda _sheets, options, _warn: documents.table_aid(options, game),
        stem=_stem(_("Table aid"), game),
    )
    return [job for job, drawn in ((blank, layout.add_blank_sheet), (aid, layout.add_table_aid)) if drawn]


def _stem(title: str, game: str) -> str:
    return title if game == DEFAULT_GAME else f"{title} - {system_name(game)}"

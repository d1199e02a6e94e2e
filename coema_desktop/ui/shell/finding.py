"""What the palette offers for some typed words, the likeliest first."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from coema_desktop.collation import searchable, words_in
from coema_desktop.i18n import _
from coema_desktop.play.adventures.store import ADVENTURE
from coema_desktop.play.desk import Row
from coema_desktop.play.library import search
from coema_desktop.play.operation import ENCOUNTER
from coema_desktop.rules.dice_expression import is_expression, parse
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.ui.kit.host import SCREEN_OF, Command
from coema_desktop.ui.screens.encounters.starting import other_rule_sets
from coema_desktop.ui.screens.rules.dialog import show_rule
from coema_desktop.ui.screens.rules.index import Index
from coema_desktop.ui.shell.commands import window_commands
from coema_desktop.ui.shell.keys import PALETTE
from coema_desktop.ui.shell.places import SECTIONS
from coema_desktop.words.naming import dotted
from coema_desktop.words.reference.topics import Topic
from coema_desktop.words.speaker import Speaker

if TYPE_CHECKING:
    from coema_desktop.ui.shell.window import MainWindow

MOST_FOUND = 60


class Finder:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._index = Index()
        here = window.current.commands() if window.current else []
        offered = {command.text for command in here}
        general = [*window_commands(window), *other_rule_sets(window)]
        everywhere = (c for c in general if c.keys != PALETTE and c.text not in offered)
        self._commands = [*here, *map(window.menus.as_bound, everywhere)]

    def find(self, text: str) -> list[Command]:
        words = searchable(text).split()
        if not words:
            return sorted(self._commands, key=lambda command: bool(command.refusal))
        offered = [*self._commands, *(screen.commands_for(words) if (screen := self._window.current) else ())]
        commands = [c for c in offered if all(w in searchable(f"{c.text} {c.group}") for w in words)]
        ours, others = self._rules(text)
        found = [*commands, *self._records(text), *ours]
        found.sort(key=lambda command: (_distance(words, command.text), bool(command.refusal)))
        return [*self._roll(text), *(found + others)[:MOST_FOUND]]

    def _roll(self, text: str) -> list[Command]:
        if not is_expression(text):
            return []
        wording = _("Roll {dice}")
        roll = Command(wording.format(dice=text.strip()), partial(self._window.open_roller, text), "dice")
        try:
            return [replace(roll, text=wording.format(dice=parse(text)))]
        except Forbidden as refusal:
            return [replace(roll, refusal=Speaker().refusal(refusal))]

    def _records(self, text: str) -> list[Command]:
        """Those whose names match come first. Each of the others shows where it holds a word."""
        desk, words = self._window.desk, words_in(text)
        rows = search.find(desk, text)
        if len(rows) < MOST_FOUND:  # the middle of a name matches too
            rows = list(dict.fromkeys((*rows, *desk.rows(search=text))))
        rows = _likeliest([row for row in rows if row.type in SCREEN_OF], text)
        lacking = {row.id: [word for word in words if word not in searchable(row.name)] for row in rows}
        excerpts = search.excerpts(desk, {id: missing[0] for id, missing in lacking.items() if missing})
        found = []
        for row in rows:
            name, icon = SECTIONS[SCREEN_OF[row.type]]
            group = dotted(_(name), excerpts.get(row.id))
            found.append(Command(row.name, partial(self._open, row, text), icon, group=group))
        return found

    def _open(self, row: Row, text: str) -> None:
        screen = self._window.go("fight" if row.type == ENCOUNTER else SCREEN_OF[row.type], row.id)
        if row.type == ADVENTURE and (scene := search.scene_with(self._window.desk, row.id, text)):
            screen.reveal(scene)

    def _rules(self, text: str) -> tuple[list[Command], list[Command]]:
        """Those that hold in the game in use, and those of the other games."""

        def command(topic: Topic) -> Command:
            return Command(
                topic.title, partial(show_rule, self._window, topic.id, text), "book", group=_("Rules")
            )

        ours, others = self._index.search_in(self._window.game_in_use(), text)
        return list(map(command, ours)), list(map(command, others))


def _likeliest(rows: list[Row], text: str) -> list[Row]:
    """A rough order, cheap enough for thousands."""
    words = searchable(text).split()
    typed, longest = " ".join(words), max(words, key=len)
    named = [(name, row) for row in rows if longest in (name := searchable(row.name))]
    named.sort(key=lambda each: (each[0] != typed, not each[0].startswith(typed), typed not in each[0]))
    return list(dict.fromkeys([*(row for _name, row in named[:MOST_FOUND]), *rows[:MOST_FOUND]]))[:MOST_FOUND]


def _distance(words: list[str], title: str) -> int:
    """From 0, for the very title, to 4, for a match somewhere else than in it."""
    name, typed = searchable(title), " ".join(words)
    starts = all(any(part.startswith(word) for part in name.split()) for word in words)
    matches = [name == typed, name.startswith(typed), starts, all(word in name for word in words)]
    return matches.index(True) if any(matches) else len(matches)

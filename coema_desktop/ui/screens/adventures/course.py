"""An adventure's party, and the commands that begin it, carry it on and end it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play import my_game, parties
from coema_desktop.play.adventures import course, store
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.kit.host import Command, Host
from coema_desktop.words.common import system_name
from coema_desktop.words.naming import dotted


class Course:
    """An adventure as it stands at one moment. Raises `UserError` if it is damaged."""

    def __init__(self, host: Host, parent: QWidget, id: int) -> None:
        self._host, self._parent, self.id = host, parent, id
        with host.desk.reading() as operation:
            self._game, self.adventure = operation.get(id).system, store.read(operation.get(id))
            self._party = store.party_of(operation, self.adventure)
            self._members = store.members_of(operation, self.adventure)
        self._view = ui_of(self._game).party_view(host, parent)

    @property
    def needs_party(self) -> bool:
        return self._party is None and self.adventure.phase != "running"

    def summary(self) -> str:
        if not self._party:
            return _("No party yet")
        if self.adventure.phase == "running":
            return dotted(self._party.name, self._view.clock(parties.read(self._party)))
        return dotted(self._party.name, _("ended") if self.adventure.phase == "ended" else _("not begun"))

    def turn(self) -> Command:
        """The beginning, or the end."""
        if self.adventure.phase == "running":
            return Command(_("End the adventure…"), self._end, "flag")
        refusal = _("Choose the party") if self.needs_party else ""
        return Command(_("Begin the adventure…"), self._begin, "sun", refusal=refusal)

    def between_scenes(self) -> list[Command]:
        running = self._party and self.adventure.phase == "running"
        return self._view.between_scenes(self._members, self._party.id) if self._party and running else []

    def reputation(self) -> Command | None:
        return self._view.reputation_command(self._members) if self._members else None

    def parties(self, begin: bool = False) -> list[Command]:
        """An adventure with no encounters yet takes the rules of whichever party plays it."""
        desk, bound = self._host.desk, any(scene.encounters for scene in self.adventure.scenes)
        others = [] if bound else [game for game in my_game.mine_first(desk) if game != self._game]
        commands = []
        for game in (self._game, *others):
            for row in desk.rows(parties.PARTY):
                if row.system == game:
                    name = dotted(row.name, "" if game == self._game else system_name(game))
                    commands.append(Command(name, partial(self._choose, row.id, begin), "party", group=game))
            players = [row.id for row in parties.candidates(desk, game) if row.kind == "pc"]
            if players or game == self._game:
                text = _("A new party of all the players: {system}").format(system=system_name(game))
                refusal = "" if players else _("Create or import the players’ characters first")
                commands.append(
                    Command(text, partial(self._gather, game, players, begin), "plus", "", refusal, game)
                )
        return commands

    def _gather(self, game: str, players: list[int], begin: bool) -> None:
        self._choose(parties.create(self._host.desk, players, system=game), begin)

    def _choose(self, party: int, begin: bool) -> None:
        course.choose_party(self._host.desk, self.id, party)
        if begin:
            Course(self._host, self._parent, self.id).turn().run()

    def _begin(self) -> None:
        if self._party:
            self._view.begin_adventure(self._members, self._party.id, self.id)

    def _end(self) -> None:
        if self._party and self._members:
            self._view.end_adventure(self._members, self._party.id, self.id)
        else:
            course.end_plainly(self._host.desk, self.id)

"""What the overview of a party shows and offers in CoeMa."""

from collections.abc import Callable, Sequence
from functools import partial

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.interlude import busy, company_of
from coema_desktop.play.parties import Party
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.games.coema.campaign.adventure import BeginDialog, EndDialog
from coema_desktop.ui.games.coema.campaign.commands import (
    company_commands,
    reputation_command,
    sheet_commands,
)
from coema_desktop.ui.games.coema.campaign.member import FigureCard
from coema_desktop.ui.kit.dialogs import CampaignDialog, show
from coema_desktop.ui.kit.host import Command
from coema_desktop.ui.kit.party import MemberCard, PartyView, members_text
from coema_desktop.words.clock import time_of
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number


class CoemaPartyView(PartyView):
    def commands(self, members: Sequence[int], party: int | None) -> list[Command]:
        return [*company_commands(self.host, self.parent, members, party), self.reputation_command(members)]

    def reputation_command(self, members: Sequence[int]) -> Command:
        return reputation_command(self.host, self.parent, members)

    def between_scenes(self, members: Sequence[int], party: int) -> list[Command]:
        check, rest, *_others = self.commands(members, party)
        return [check, rest]

    def begin_adventure(self, members: Sequence[int], party: int, adventure: int) -> None:
        self._open(members, partial(BeginDialog, self.host, self.parent, members, party, adventure))

    def end_adventure(self, members: Sequence[int], party: int, adventure: int) -> None:
        self._open(members, partial(EndDialog, self.host, self.parent, members, party))

    def _open(self, members: Sequence[int], make: Callable[[], CampaignDialog]) -> None:
        if refusal := busy(self.host.desk, members) if members else _("The party has no members yet"):
            raise UserError(refusal)
        show(self.parent, make)

    def clock(self, party: Party) -> str:
        return time_of(party.day, party.minutes)

    def member_commands(self, id: int) -> list[Command]:
        return sheet_commands(self.host, self.parent, id)

    def secrets_label(self) -> str:
        return _("Show luck")

    def load_member(self, id: int) -> Figure:
        figure: Figure = company_of(self.host.desk, [id])[str(id)]
        return figure

    def new_card(self) -> MemberCard:
        return FigureCard()

    def summary(self, party: Party, members: Sequence[Figure]) -> str:
        gold = _("gold in all: {gold}").format(gold=number(sum(figure.sheet.gold for figure in members)))
        return dotted(party.adventure, self.clock(party), members_text(len(members)), gold)

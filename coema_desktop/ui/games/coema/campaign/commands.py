"""What a character's sheet, or a party, offers between fights."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _, pgettext
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.play.interlude import busy
from coema_desktop.play.operation import CHARACTER
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.ui.games.coema.campaign.advancement import AdvancementDialog
from coema_desktop.ui.games.coema.campaign.adventure import BeginDialog, EndDialog
from coema_desktop.ui.games.coema.campaign.checks import CheckDialog
from coema_desktop.ui.games.coema.campaign.chronicle import HistoryDialog
from coema_desktop.ui.games.coema.campaign.clock import ClockDialog
from coema_desktop.ui.games.coema.campaign.profession import ProfessionDialog
from coema_desktop.ui.games.coema.campaign.reputation import ReputationDialog
from coema_desktop.ui.kit.dialogs import CampaignDialog, show
from coema_desktop.ui.kit.host import Command, Host


def sheet_commands(host: Host, widget: QWidget, record_id: int) -> list[Command]:
    """The most used come first."""
    record = host.desk.record(record_id)
    if (record.type, record.system) != (CHARACTER, COEMA.id):
        return []
    command, opening = partial(Command, group=_("Campaign")), partial(_opening, host, widget)
    return [
        *company_commands(host, widget, [record_id]),
        command(_("Advancement…"), opening(AdvancementDialog, record_id), "plus"),
        command(_("Change profession…"), opening(ProfessionDialog, record_id), "edit"),
        reputation_command(host, widget, [record_id]),
        command(_("History…"), opening(HistoryDialog, record_id), "history"),
    ]


def company_commands(
    host: Host, widget: QWidget, ids: Sequence[int], party: int | None = None
) -> list[Command]:
    """A check, the clock, and the adventure's start and end, in that order."""
    nobody = "" if ids else _("The party has no members yet")
    command = partial(Command, group=_("Campaign"), refusal=nobody or busy(host.desk, ids))
    opening = partial(_opening, host, widget)
    return [
        command(_("Check"), opening(CheckDialog, ids), "dice", refusal=nobody),
        command(pgettext("repose", "Rest"), opening(ClockDialog, ids, party), "moon"),
        command(_("Begin the adventure…"), opening(BeginDialog, ids, party), "sun"),
        command(_("End the adventure…"), opening(EndDialog, ids, party), "flag"),
    ]


def reputation_command(host: Host, widget: QWidget, ids: Sequence[int]) -> Command:
    nobody = "" if ids else _("The party has no members yet")
    opening = _opening(host, widget, ReputationDialog, ids)
    return Command(_("Reputation…"), opening, "party", refusal=nobody, group=_("Campaign"))


def open_check(host: Host, widget: QWidget, ids: Sequence[int], request: CheckRequest) -> None:
    _opening(host, widget, CheckDialog, ids, request)()


def _opening(
    host: Host, widget: QWidget, kind: Callable[..., CampaignDialog], *details: object
) -> Callable[[], object]:
    return partial(show, widget, partial(kind, host, widget, *details))

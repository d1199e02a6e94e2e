"""What a character's sheet, or a party, offers between fights."""

from collections.abc import Callable, Sequence
from functools import partial
from pkgutil import resolve_name

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _, pgettext
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.play.interlude import busy
from coema_desktop.play.operation import CHARACTER
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.ui.dialogs.history_command import history_command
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
        command(_("Advancement…"), opening("advancement:AdvancementDialog", record_id), "plus"),
        command(_("Change profession…"), opening("profession:ProfessionDialog", record_id), "edit"),
        reputation_command(host, widget, [record_id]),
        history_command(host, widget, record_id),
    ]


def company_commands(
    host: Host, widget: QWidget, ids: Sequence[int], party: int | None = None
) -> list[Command]:
    """A check, the clock, and the adventure's start and end, in that order."""
    nobody = "" if ids else _("The party has no members yet")
    command = partial(Command, group=_("Campaign"), refusal=nobody or busy(host.desk, ids))
    opening = partial(_opening, host, widget)
    return [
        command(_("Check"), opening("checks:CheckDialog", ids), "dice", refusal=nobody, in_play=True),
        command(pgettext("repose", "Rest"), opening("clock:ClockDialog", ids, party), "moon"),
        command(_("Begin the adventure…"), opening("adventure:BeginDialog", ids, party), "sun"),
        command(_("End the adventure…"), opening("adventure:EndDialog", ids, party), "flag"),
    ]


def reputation_command(host: Host, widget: QWidget, ids: Sequence[int]) -> Command:
    nobody = "" if ids else _("The party has no members yet")
    opening = _opening(host, widget, "reputation:ReputationDialog", ids)
    return Command(_("Reputation…"), opening, "party", refusal=nobody, group=_("Campaign"))


def open_check(host: Host, widget: QWidget, ids: Sequence[int], request: CheckRequest) -> None:
    _opening(host, widget, "checks:CheckDialog", ids, request)()


def _opening(host: Host, widget: QWidget, dialog: str, *details: object) -> Callable[[], object]:
    """`dialog` is `module:name` in this folder. It is imported only when opened, to save start-up time."""

    def build() -> CampaignDialog:
        made: CampaignDialog = resolve_name(f"{__package__}.{dialog}")(host, widget, *details)
        return made

    return partial(show, widget, build)

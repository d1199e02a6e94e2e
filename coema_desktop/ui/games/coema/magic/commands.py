"""What a sheet offers of the mage's craft."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign.interlude import company_of
from coema_desktop.play.interlude import busy
from coema_desktop.play.operation import CHARACTER
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.games.coema.magic.uses import item_options, spell_options
from coema_desktop.ui.kit.dialogs import CampaignDialog, show
from coema_desktop.ui.kit.host import Command, Host
from coema_desktop.ui.widgets import Option

Offer = Callable[[Figure], list[Option]]


def sheet_commands(host: Host, widget: QWidget, record_id: int) -> list[Command]:
    """Only a mage is offered spells to cast."""
    if host.desk.record(record_id).type != CHARACTER:
        return []
    try:
        figure = company_of(host.desk, [record_id])[str(record_id)]
    except UserError:  # another rule set's, or damaged, which the sheet itself reports
        return []
    fighting = busy(host.desk, [record_id])
    unable = "" if figure.able else _("{who} is in no state to act").format(who=figure.name)
    no_item = _("{name} carries no scroll, potion or item with a will").format(name=figure.name)

    def working(title: str, offer: Offer, icon: str, in_play: bool = False) -> Command:
        run = partial(show, widget, partial(_working, host, widget, record_id, title, offer))
        refusal = fighting or unable or ("" if offer(figure) else no_item)
        return Command(f"{title}…", run, icon, refusal=refusal, group=_("Magic"), in_play=in_play)

    castings = [
        working(_("Cast a spell"), spell_options, "magic", in_play=True),
        working(_("Write a scroll"), partial(spell_options, kind="write"), "edit"),
        working(_("Brew a potion"), partial(spell_options, kind="brew"), "clock"),
    ]
    study = partial(show, widget, partial(_study, host, widget, record_id))
    return [
        *(castings if figure.sheet.spells else ()),
        working(_("Use a scroll, potion or item"), item_options, "heart", in_play=True),
        Command(f"{_('Realms and spells')}…", study, "book", refusal=fighting, group=_("Magic")),
    ]


def _working(host: Host, widget: QWidget, id: int, title: str, offer: Offer) -> CampaignDialog:
    from coema_desktop.ui.games.coema.magic.working import WorkingDialog  # it loads much of the fight screen

    return WorkingDialog(host, widget, id, title, offer)


def _study(host: Host, widget: QWidget, id: int) -> CampaignDialog:
    from coema_desktop.ui.games.coema.magic.study import StudyDialog

    return StudyDialog(host, widget, id)

"""What item breakage adds to a fight of any rule set. While it is off, only its option shows."""

from functools import partial

from coema_desktop.i18n import _
from coema_desktop.rules.breakage.check import BreakageCheck
from coema_desktop.rules.breakage.offers import check_after
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.breakage.check import CheckDialog
from coema_desktop.ui.fight.breakage.tables import TablesDialog
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.kit.belongings import BelongingsDialog
from coema_desktop.ui.kit.host import Command

CHECK_KEYS = "X"


def option() -> dict[str, tuple[str, str]]:
    explanation = _("Falls, fire and heavy blows can destroy what a figure carries. X calls for the saves.")
    return {"breakage": (_("Item breakage"), explanation)}


def fight_commands(adapter: GameAdapter) -> list[Command]:
    controller = adapter.controller
    if not controller.fight.options.breakage:
        return []
    refusal = "" if controller.fight.combatants else _("Nobody is here yet")
    return [
        Command(_("Breakage saves…"), partial(ask_check, adapter), "warning", CHECK_KEYS, refusal),
        Command(_("Breakage tables…"), partial(_open_tables, controller), "options"),
    ]


def combatant_commands(adapter: GameAdapter, id: str) -> list[Command]:
    controller = adapter.controller
    if not controller.fight.options.breakage:
        return []
    return [
        Command(_("Belongings…"), partial(edit_in_fight, controller, id), "shield"),
        Command(_("Breakage saves…"), partial(_open_check, adapter, None, id), "warning"),
    ]


def edit_in_fight(controller: FightController, id: str) -> None:
    fight, edit = controller.fight, partial(controller.encounter.edit_sheet, id)
    dialog = BelongingsDialog(
        controller.widget, fight[id].present_sheet(), fight.options.breakage_tables, edit
    )
    controller.follow_sheet(id, dialog.show_sheet, dialog)
    dialog.open()


def follow_ups(adapter: GameAdapter) -> list[Command]:
    controller = adapter.controller
    if not controller.fight.options.breakage or not (
        controller.last and check_after(controller.fight, controller.last)
    ):
        return []
    return [Command(_("Breakage"), partial(ask_check, adapter), "warning", CHECK_KEYS)]


def ask_check(adapter: GameAdapter) -> None:
    """Filled in from the last action, if that passed a threshold."""
    controller = adapter.controller
    fight, last = controller.fight, controller.last
    if fight.options.breakage and fight.combatants and not fight.ended:
        _open_check(adapter, last and check_after(fight, last), controller.target.id)


def _open_check(adapter: GameAdapter, start: BreakageCheck | None, victim: str) -> None:
    CheckDialog(adapter, start, victim).open()


def _open_tables(controller: FightController) -> None:
    TablesDialog(controller.widget, controller.host.desk, controller.encounter, controller.do).open()

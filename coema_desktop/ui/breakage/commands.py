"""What item breakage adds to a fight of any rule set. While it is off, that is one option and no more."""

from functools import partial

from coema_desktop.i18n import _
from coema_desktop.rules.breakage.offers import check_after
from coema_desktop.ui.breakage.belongings import edit_in_fight
from coema_desktop.ui.breakage.check import CheckDialog
from coema_desktop.ui.breakage.tables import TablesDialog
from coema_desktop.ui.encounter.table import Table
from coema_desktop.ui.host import Command

CHECK_KEYS = "X"


def option() -> dict[str, tuple[str, str]]:
    explanation = _("Falls, fire and heavy blows can destroy what a figure carries. X calls for the saves.")
    return {"breakage": (_("Item breakage"), explanation)}


def fight_commands(table: Table) -> list[Command]:
    if not table.fight.options.breakage:
        return []
    refusal = "" if table.fight.combatants else _("Nobody is here yet")
    return [
        Command(_("Breakage saves…"), partial(ask_check, table), "warning", CHECK_KEYS, refusal),
        Command(_("Breakage tables…"), lambda: TablesDialog(table).open(), "options"),
    ]


def combatant_commands(table: Table, id: str) -> list[Command]:
    if not table.fight.options.breakage:
        return []
    return [
        Command(_("Belongings…"), partial(edit_in_fight, table, id), "shield"),
        Command(_("Breakage saves…"), lambda: CheckDialog(table, victim=id).open(), "warning"),
    ]


def follow_ups(table: Table) -> list[Command]:
    if not table.fight.options.breakage or not (table.last and check_after(table.fight, table.last)):
        return []
    return [Command(_("Breakage"), partial(ask_check, table), "warning", CHECK_KEYS)]


def ask_check(table: Table) -> None:
    """Filled in from the last action, if that passed a threshold."""
    fight, last = table.fight, table.last
    if fight.options.breakage and fight.combatants and not fight.ended:
        CheckDialog(table, last and check_after(fight, last), table.target.id).open()

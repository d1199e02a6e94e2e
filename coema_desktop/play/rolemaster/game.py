"""What Rolemaster gives to a library."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.freeform.game import FreeformPlay
from coema_desktop.play.game import Cast, Taken
from coema_desktop.play.record_type import RecordType
from coema_desktop.play.rolemaster import samples, shelf
from coema_desktop.play.rolemaster.foes import foes
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.rules.rolemaster.forecast import missing_tables, weapons_in_play
from coema_desktop.words.rolemaster import critical_name
from coema_desktop.words.rolemaster.practice import practice_tables

if TYPE_CHECKING:
    from coema_desktop.play.solo.playbook import Playbook


class RolemasterPlay(FreeformPlay):
    def playbook(self, desk: Desk) -> "Playbook":
        from coema_desktop.play.rolemaster.playbook import RolemasterPlaybook

        return RolemasterPlaybook(desk)

    def samples(self) -> Cast:
        return samples

    def foes(self) -> Mapping[str, FreeformSheet]:
        return foes()

    def record_types(self) -> tuple[RecordType, ...]:
        return (shelf.RECORD_TYPE,)

    def takes_file(self, path: Path) -> bool:
        from coema_desktop.play.rolemaster.table_files import is_table_file

        return is_table_file(path)

    def import_files(self, desk: Desk, paths: Sequence[Path], update: bool, leave_out: bool) -> Taken:
        from coema_desktop.play.rolemaster.table_files import import_tables

        return import_tables(desk, paths, update, leave_out)

    def for_forecast(self, fight: AnyFight, desk: Desk | None) -> AnyFight:
        library, tables = shelf.all_tables(desk) if desk else practice_tables(), fight.options.tables
        for weapon in {
            w.name + w.table + w.critical: w for c in fight.combatants.values() for w in weapons_in_play(c)
        }.values():
            if brought := shelf.lacking(tables, library, weapon):
                tables |= brought
        ready = fight.clone()
        ready.options = replace(fight.options, tables=tables)
        return ready

    def forecast_obstacle(self, fight: Any) -> str:
        weapons, criticals, untyped = missing_tables(fight)
        names = [*weapons, *(_("criticals ({type})").format(type=critical_name(type)) for type in criticals)]
        if names:
            return _("The forecast lacks these tables: {names}.").format(names=", ".join(names))
        untold = _("For a forecast, give a type of critical on the sheet to: {names}.")
        return untold.format(names=", ".join(untyped)) if untyped else ""


GAME = RolemasterPlay()

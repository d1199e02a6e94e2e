"""The rule sets. Adding one takes a folder and a line here."""

from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.d20.system import OPPOSED_D20
from coema_desktop.rules.kairon.system import KAIRON
from coema_desktop.rules.rolemaster.system import ROLEMASTER
from coema_desktop.rules.sheet import Sheet
from coema_desktop.rules.system import System

SYSTEMS: dict[str, System] = {system.id: system for system in (COEMA, OPPOSED_D20, KAIRON, ROLEMASTER)}
DEFAULT_SYSTEM = COEMA


def system_of(sheet: Sheet) -> System:
    return next(system for system in SYSTEMS.values() if isinstance(sheet, system.sheet))

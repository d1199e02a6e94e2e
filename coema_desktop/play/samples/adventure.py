"""The sample adventure, with the sample characters as its party."""

from dataclasses import replace

from coema_desktop.errors import UserError
from coema_desktop.formats.place import NOWHERE
from coema_desktop.i18n import _
from coema_desktop.play import parties
from coema_desktop.play.adventures import carrying, store
from coema_desktop.play.desk import Desk
from coema_desktop.play.game import play_of
from coema_desktop.play.samples import ADDED, added_uids, heroes
from coema_desktop.rules.registry import DEFAULT_SYSTEM
from coema_desktop.rules.system import System


def add_adventure(desk: Desk, system: System = DEFAULT_SYSTEM) -> int:
    """Not yet begun. One that has not ended is taken up again."""
    uids, key = added_uids(desk), f"{system.id} adventure"
    with desk.reading() as operation:
        if (earlier := operation.find(store.ADVENTURE, uids.get(key, ""))) and earlier.kind != "ended":
            return earlier.id
    if not (file := play_of(system.id).sample_adventure(desk)):
        raise UserError(_("This rule set has no samples"))
    with desk.operation(_("Add the sample adventure")) as operation:
        members = tuple(record.id for record in heroes(operation, uids, system).values())
        party = operation.find(parties.PARTY, uids.get(f"{key} party", ""))
        if party is None:
            party = operation.add(parties.PARTY, system=system.id)
            parties.write(operation, party.id, parties.Party(_("The four wayfarers"), members))
        record = carrying.bring_in(desk, operation, file, NOWHERE)
        store.write(operation, record, replace(store.read(record), party=party.uid))
    desk.set_setting(ADDED, uids | {key: record.uid, f"{key} party": party.uid})
    return record.id

"""Gives a played fight's export the earlier histories, which only its characters' own sheets store."""

from dataclasses import replace

from coema_desktop.formats.codec import Json, encode
from coema_desktop.play.fight_sheets import earlier_lines, with_earlier
from coema_desktop.play.ledger import Cursor
from coema_desktop.play.operation import DamagedRecord, Operation
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.history import History
from coema_desktop.rules.master import Edit, Join
from coema_desktop.rules.referee import Played
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record


class Pasts:
    def __init__(self, operation: Operation, cursor: Cursor) -> None:
        self._lines: dict[str, History] = {}
        for id, past in cursor.pasts.items():
            record = operation.session.get(Record, cursor.links.get(id, 0))
            try:
                if record and (lines := earlier_lines(record, past)):
                    self._lines[id] = lines
            except DamagedRecord:
                continue  # the fight itself is sound

    def in_fight(self, fight: AnyFight) -> AnyFight:
        whole = fight.clone()
        for id in self._lines.keys() & whole.combatants.keys():
            whole[id].sheet = self._whole(id, whole[id].sheet)
        return whole

    def in_action(self, played: Played) -> Played:
        action = played.action
        if isinstance(action, Edit):
            action = replace(action, sheet=self._whole(action.on, action.sheet))
        elif isinstance(action, Join):
            entrants = (replace(each, sheet=self._whole(each.id, each.sheet)) for each in action.entrants)
            action = replace(action, entrants=tuple(entrants))
        return played._replace(action=action)

    def in_change(self, change: Json, before: Json) -> Json:
        """A merge patch holds a list whole, so one that touches a history needs its earlier lines too."""
        combatants = dict(change.get("combatants", {}))
        for id, lines in self._lines.items():
            sheet = (combatants.get(id) or {}).get("sheet")
            if sheet and ("history" in sheet or id not in before["combatants"]):
                history = [*encode(lines), *(sheet.get("history") or ())]
                combatants[id] = combatants[id] | {"sheet": sheet | {"history": history}}
        return change | {"combatants": combatants} if combatants else change

    def _whole(self, id: str, held: Sheet) -> Sheet:
        return with_earlier(held, self._lines.get(id, ()))

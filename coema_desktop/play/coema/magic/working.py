"""One piece of magic outside a fight."""

from collections.abc import Sequence

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign.interlude import company_of, gather, today
from coema_desktop.play.desk import Desk
from coema_desktop.play.interlude import busy
from coema_desktop.play.operation import Content
from coema_desktop.play.rolling import Faces, play_at_table
from coema_desktop.play.stored_sheets import write_sheet
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.campaign.history import noted
from coema_desktop.rules.coema.campaign.marks import Mark, suggested_marks, with_mark
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.referee import Played
from coema_desktop.words.speaker import refusing


class Working:
    """It can be played again, with luck, another sharing or a mark, and stays one step to undo."""

    def __init__(self, desk: Desk, ids: Sequence[int], label: str, dice: Dice, real_dice: bool) -> None:
        self._desk, self._ids, self._label, self._dice = desk, ids, label, dice
        self._before = company_of(desk, ids)
        self._stored = self._before.combatants
        self._real_dice = real_dice
        self.company = self._before  # as the last playing left it
        self.faces: Faces = {}
        self.played: Played | None = None
        self.marks: list[Mark] = []  # those that it earns
        self.marked = False

    def play(self, action: Action, faces: Faces, marked: bool = False) -> None:
        """Raises `NeedsDie`, with nothing changed, until `faces` has every real die."""
        if reason := busy(self._desk, self._ids):
            raise UserError(reason)
        company = self._before.clone()
        for figure in company.combatants.values():
            figure.real_dice = self._real_dice
        with refusing(company):
            played = play_at_table(company, action, faces, self._dice)
        marks = [suggestion.mark for suggestion in suggested_marks(company, [played])]
        for mark in marks if marked else ():
            sheet = with_mark(company[mark.on].sheet, mark.skill, mark.spell)
            company[mark.on].sheet = noted(sheet, "mark", today(), skill=mark.skill)
        with self._desk.operation(self._label, self) as operation:
            if gather(operation, self._ids).combatants != self._stored:
                raise UserError(_("The sheet has been changed meanwhile, so this cannot be played again."))
            for id in self._ids:
                record = operation.get(id)
                # Steps merge only if they hold the same records, and luck may turn a miss into a healing.
                operation.before.setdefault(id, Content.of(record))
                write_sheet(operation, record, company[str(id)].present_sheet())
            stored = gather(operation, self._ids).combatants
        self._stored, self.company, self.faces, self.played = stored, company, faces, played
        self.marks, self.marked = marks, marked and bool(marks)

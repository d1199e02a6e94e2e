"""The Magic tab."""

from coema_desktop.i18n import N_, _
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.ui.encounter.coema.panel import Panel
from coema_desktop.ui.encounter.table import Table
from coema_desktop.ui.widgets import Combo, Option
from coema_desktop.words.coema.names import spell_name


class MagicPanel(Panel):
    title = N_("Magic")
    may_target_self = True
    aims = False

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._spell = Combo(_("Spell"))
        self.lay_out(self._spell)

    @classmethod
    def unavailable(cls, actor: Figure) -> str:
        return "" if actor.sheet.spells else _("{name} knows no spell").format(name=actor.name)

    def reset(self) -> None:
        spells = self.actor.sheet.spells
        self._spell.set_options([Option(spell, spell_name(spell)) for spell in spells], spells[0])

    def action(self) -> Cast:
        return Cast(by=self.actor.id, on=(self.target.id,), spell=self._spell.value())

"""Magic's part in a fight's order, menus and log."""

from functools import partial

from coema_desktop.i18n import _
from coema_desktop.rules.coema.arcana.elementals import Clash, Quench, elementals, order_refusal, words_left
from coema_desktop.rules.coema.arcana.realms import elements_of, opposite
from coema_desktop.rules.coema.arcana.summoning import Summon
from coema_desktop.rules.coema.casting import AbandonRitual
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.spells import RING
from coema_desktop.ui.arcana.elementals import OrderDialog, SummonDialog
from coema_desktop.ui.arcana.sharing import open_sharing, share_out
from coema_desktop.ui.encounter.master import doing
from coema_desktop.ui.encounter.plug import Tag
from coema_desktop.ui.encounter.table import Table
from coema_desktop.ui.host import Command
from coema_desktop.words.coema.arcana import duty_name
from coema_desktop.words.coema.names import realm_name


def tags(fight: CoemaFight, figure: Figure) -> list[Tag]:
    if not figure.bond or figure.status == "dead":
        return []
    if figure.bond.duty == "absorb":
        return [Tag(duty_name("absorb"), "magic")]
    return [Tag(_("Words: {left}").format(left=words_left(figure)), "magic")]


def summon_command(table: Table, mage: Figure) -> Command:
    refusal = table.refusal(Summon(by=mage.id, element=(elements_of(mage.sheet) or RING)[0]))
    text = f"{_('Summon an elemental')}…"
    return Command(text, lambda: SummonDialog(table, mage).open(), "magic", refusal=refusal)


def commands(table: Table, figure: Figure) -> list[Command]:
    """For a combatant's menu."""
    offered = [doing(table, _("Abandon the ritual"), AbandonRitual(by=figure.id), "close")] * bool(
        figure.ritual
    )
    if figure.sheet.realms or figure.sheet.initiated:
        offered.append(summon_command(table, figure))
    for each in elementals(table.fight):
        if each.bond and each.bond.duty == "command" and figure.id in (each.id, each.bond.mage):
            text = _("An order for {name}").format(name=each.name)
            refusal = table.say(order_refusal(table.fight, each))
            offered.append(Command(f"{text}…", partial(_ask_order, table, each), "note", refusal=refusal))
    return offered + _endings(table, figure)


def follow_ups(table: Table) -> list[Command]:
    """Beside the last action."""
    if open_sharing(table.fight, table.last):
        return [Command(_("Share out"), partial(share_out, table), "heart", "F")]
    return []


def _ask_order(table: Table, elemental: Figure) -> None:
    OrderDialog(table, elemental).open()


def _endings(table: Table, figure: Figure) -> list[Command]:
    if not figure.bond or figure.status == "dead":
        return []
    mass = opposite(figure.bond.element)
    clashes = [
        doing(
            table, _("Clash with {name}").format(name=rival.name), Clash(by=figure.id, on=rival.id), "swords"
        )
        for rival in elementals(table.fight)
        if rival.bond and rival.bond.element == mass
    ]
    text = _("Destroyed by a great mass of {realm}").format(realm=realm_name(mass).lower())
    return [*clashes, doing(table, text, Quench(on=figure.id), "wound")]

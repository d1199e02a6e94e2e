"""Magic's part in a fight's order, menus and log."""

from functools import partial

from coema_desktop.i18n import _
from coema_desktop.rules.coema.casting import AbandonRitual
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.magic.elementals import Clash, Quench, elementals, order_refusal, words_left
from coema_desktop.rules.coema.magic.realms import elements_of, opposite
from coema_desktop.rules.coema.magic.summoning import Summon
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.spells import RING
from coema_desktop.ui.fight.adapter import Tag
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.master import doing
from coema_desktop.ui.games.coema.magic.elementals import OrderDialog, SummonDialog
from coema_desktop.ui.games.coema.magic.sharing import open_sharing, share_out
from coema_desktop.ui.kit.host import Command
from coema_desktop.words.coema.magic import duty_name
from coema_desktop.words.coema.names import realm_name


def tags(fight: CoemaFight, figure: Figure) -> list[Tag]:
    if not figure.bond or figure.status == "dead":
        return []
    if figure.bond.duty == "absorb":
        return [Tag(duty_name("absorb"), "magic")]
    return [Tag(_("Words: {left}").format(left=words_left(figure)), "magic")]


def summon_command(controller: FightController, mage: Figure) -> Command:
    refusal = controller.refusal(Summon(by=mage.id, element=(elements_of(mage.sheet) or RING)[0]))
    text = f"{_('Summon an elemental')}…"
    return Command(text, lambda: SummonDialog(controller, mage).open(), "magic", refusal=refusal)


def commands(controller: FightController, figure: Figure) -> list[Command]:
    """For a combatant's menu."""
    offered = []
    if figure.ritual:
        offered.append(doing(controller, _("Abandon the ritual"), AbandonRitual(by=figure.id), "close"))
    if figure.sheet.realms or figure.sheet.initiated:
        offered.append(summon_command(controller, figure))
    for each in elementals(controller.fight):
        if each.bond and each.bond.duty == "command" and figure.id in (each.id, each.bond.mage):
            text = _("An order for {name}").format(name=each.name)
            refusal = controller.say(order_refusal(controller.fight, each))
            offered.append(
                Command(f"{text}…", partial(_ask_order, controller, each), "note", refusal=refusal)
            )
    return offered + _endings(controller, figure)


def follow_ups(controller: FightController) -> list[Command]:
    """Beside the last action."""
    if open_sharing(controller.fight, controller.last):
        return [Command(_("Share out"), partial(share_out, controller), "heart", "F")]
    return []


def _ask_order(controller: FightController, elemental: Figure) -> None:
    OrderDialog(controller, elemental).open()


def _endings(controller: FightController, figure: Figure) -> list[Command]:
    if not figure.bond or figure.status == "dead":
        return []
    mass = opposite(figure.bond.element)
    clashes = [
        doing(
            controller,
            _("Clash with {name}").format(name=rival.name),
            Clash(by=figure.id, on=rival.id),
            "swords",
        )
        for rival in elementals(controller.fight)
        if rival.bond and rival.bond.element == mass
    ]
    text = _("Destroyed by a great mass of {realm}").format(realm=realm_name(mass).lower())
    return [*clashes, doing(controller, text, Quench(on=figure.id), "wound")]

"""The two ways to spend luck on a die that has fallen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.play.choices import lucky_throws
from coema_desktop.rules.cup import LUCK_BONUS, Throw
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.kit.host import Command
from coema_desktop.words.speaker import Speaker

Spend = Callable[[Throw], None]


def luck_on(throw: Throw, name: str, reroll: Spend, boost: Spend) -> list[Command]:
    die = f"{name} ({throw.die.reroll if throw.rerolled else throw.die.roll})"
    once = _("A die is rolled again only once") if throw.die.reroll else ""
    return [
        Command(_("{die}: roll again").format(die=die), partial(reroll, throw), refusal=once),
        Command(_("{die}: better by {points}").format(die=die, points=LUCK_BONUS), partial(boost, throw)),
    ]


def luck_commands(controller: FightController) -> list[Command]:
    """For each die of the last action."""
    last, speaker, commands = controller.last, Speaker(controller.fight), []
    for throw in lucky_throws(controller.fight, last) if last and not controller.fight.ended else ():
        name = f"{speaker.name(throw.ask.roller)}, {speaker.purpose(throw.ask.purpose).lower()}"
        commands += luck_on(throw, name, controller.reroll, controller.boost)
    return [replace(command, icon="clover", keys="L", group=_("Luck")) for command in commands]

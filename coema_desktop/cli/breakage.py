"""`coema breakage`"""

import argparse

from coema_desktop.cli.output import add_json, print_json
from coema_desktop.errors import UserError
from coema_desktop.formats import scalars
from coema_desktop.formats.place import Place
from coema_desktop.i18n import _
from coema_desktop.rules.breakage.triggers import CAUSES, SIZES, SOFTEST, THRESHOLDS, Mishap, assess
from coema_desktop.rules.fields import Between
from coema_desktop.words.breakage import command
from coema_desktop.words.breakage.risk import reasons, verdict


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("event", type=scalars.fold, choices=CAUSES, metavar="EVENT", help=", ".join(CAUSES))
    parser.add_argument("--metres", metavar="M", help=_(command.METRES))
    parser.add_argument("--damage", metavar="D", help=_(command.DAMAGE))
    parser.add_argument(
        "--soft-ground", type=int, choices=range(SOFTEST + 1), default=0, help=_(command.SOFT)
    )
    parser.add_argument("--inner-plane", action="store_true", help=_(command.PLANE))
    parser.add_argument(
        "--attacker", type=scalars.fold, choices=SIZES, default="normal", help=_(command.SIZE)
    )
    parser.add_argument("--modifier", metavar="N", default="0", help=_(command.MODIFIER))
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    needed = "metres" if arguments.event == "fall" else "damage" if arguments.event in THRESHOLDS else ""
    if needed and getattr(arguments, needed) is None:
        raise UserError(_(command.MISSING).format(event=arguments.event, option=f"--{needed}"))
    mishap = Mishap(
        event=arguments.event,
        metres=_amount(arguments.metres, "--metres") or 0,
        damage=_amount(arguments.damage, "--damage"),
        soft_ground=arguments.soft_ground,
        inner_plane=arguments.inner_plane,
        attacker=arguments.attacker,
        modifier=scalars.read_whole(arguments.modifier, Place("--modifier")),
    )
    risk = assess(mishap)
    if arguments.json:
        print_json({"saves": risk.saves, "modifier": risk.modifier.total})
    else:
        print(verdict(risk), *reasons(mishap, risk), sep="\n")
    return 0


def _amount(text: str | None, option: str) -> float | None:
    return None if text is None else scalars.read_number(text, Place(option), Between(0))

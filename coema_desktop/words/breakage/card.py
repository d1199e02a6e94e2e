"""A breakage check in the log: what broke, and then every pick and save in turn."""

from coema_desktop.i18n import _
from coema_desktop.rules.action import Event
from coema_desktop.rules.breakage.check import BreakageCheck
from coema_desktop.rules.breakage.triggers import assess
from coema_desktop.rules.dice import Roll
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played
from coema_desktop.words.breakage.risk import measure, mishap_name, verdict
from coema_desktop.words.log import Card, Remark, remark
from coema_desktop.words.numbers import number
from coema_desktop.words.speaker import Speaker


def breakage_card(check: BreakageCheck, played: Played, fight: AnyFight) -> Card:
    speaker, (opening, *events) = Speaker(fight), played.result.events
    factor = float(opening.details["factor"])
    risk = assess(check, factor)
    outcome = [remark(speaker, event) for event in events if event.code == "item_broken"]
    if risk.saves and not outcome:
        outcome = [Remark(_("Nothing is destroyed"))]
    steps = [Remark(text, style="aside") for text in (measure(check, risk, factor), verdict(risk)) if text]
    for event in events:
        if "roll" in event.details:
            told = _sum(speaker, played, played.result.rolls[int(event.details["roll"])])
            event = event._replace(details=event.details | {"sum": told})
        if event.code != "item_broken":
            steps += _lines(speaker, event)
    return Card(_("Item breakage"), mishap_name(check), remarks=(*outcome, *steps))


def _lines(speaker: Speaker, event: Event) -> list[Remark]:
    """The verdict stands beside the thing, and the arithmetic under it."""
    told = remark(speaker, event)
    first, *rest = told.text.split("\n")
    if event.code == "victim":
        return [told._replace(style="heading")]
    return [told._replace(text=first), *(Remark(line, style="aside") for line in rest)]


def _sum(speaker: Speaker, played: Played, roll: Roll) -> str:
    face = str(roll.faces[0][1])
    for throw in played.throws:
        if throw.rerolled and (throw.ask.roller, throw.ask.purpose) == (roll.roller, roll.purpose):
            face = f"{throw.die.roll} → {face}"
    parts = [f"d20\xa0[{face}]", *map(speaker.term, roll.terms)]
    parts += [f"= {number(roll.total)}"] if roll.terms else []
    return _("{roll}, needs {goal}").format(roll=" ".join(parts), goal=number(roll.goal or 0))

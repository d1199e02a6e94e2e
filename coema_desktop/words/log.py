"""The explained log: each action as a card of rolls and consequences."""

from typing import Literal, NamedTuple

from coema_desktop.i18n import _
from coema_desktop.rules.action import Event
from coema_desktop.rules.breakage.check import BreakageCheck
from coema_desktop.rules.cup import Throw
from coema_desktop.rules.dice import Roll
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played
from coema_desktop.rules.turns import NEXT_ROUND
from coema_desktop.words.common import outcome_name
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number
from coema_desktop.words.speaker import Speaker
from coema_desktop.words.vocabulary import Line, Tone

MARKS = ("corrected", "replayed")  # events that tell of the log itself, not of the fight
_TONES: dict[str, Tone] = {"success": "good", "failure": "neutral", "resisted": "neutral"}


class Sum(NamedTuple):
    """One roll: its dice as (“d10”, “7”) pairs, then its terms, each with its sign."""

    label: str
    dice: tuple[tuple[str, str], ...]
    terms: tuple[str, ...] = ()
    total: str = ""

    def __str__(self) -> str:
        dice = " + ".join(f"{die} [{face}]" for die, face in self.dice)
        text = " ".join((dice, *self.terms)).strip().removeprefix("+ ")
        return f"{self.label}: {text} = {self.total}" if self.total else f"{self.label}: {text}"


class Remark(NamedTuple):
    text: str
    badge: str = ""
    tone: Tone = "neutral"
    style: Literal["plain", "heading", "aside"] = "plain"

    def __str__(self) -> str:
        return " ".join(filter(None, (self.text, self.badge and f"[{self.badge}]")))


class Card(NamedTuple):
    title: str
    subject: str = ""
    sums: tuple[Sum, ...] = ()
    remarks: tuple[Remark, ...] = ()
    opens_round: bool = False

    def lines(self) -> list[str]:
        heading = dotted(self.title, self.subject)
        return [line for line in (heading, *map(str, self.sums), *map(str, self.remarks)) if line]


def targets_of(played: Played) -> tuple[str, ...]:
    return played.target_ids


def describe(played: Played, fight: AnyFight) -> Card:
    """`fight` lends its names, so it may be of any later moment."""
    if isinstance(played.action, BreakageCheck):
        from coema_desktop.words.breakage.card import breakage_card  # it is built from this module's parts

        return breakage_card(played.action, played, fight)
    speaker, result = Speaker(fight), played.result
    by, on = played.action.actor_id, targets_of(played)
    remarks = [
        remark(speaker, event)
        for event in result.events
        if event.code not in ("round", NEXT_ROUND, "in_area")
    ]
    if verdict := outcome_remark(speaker, played):
        remarks.insert(0, verdict)
    remarks += [
        remark(speaker, Event("defence_fumbled", roll.roller, {}))  # the rules note it only on the roll
        for roll in result.rolls
        if roll.fumbled and roll.purpose in speaker.vocabulary.defences
    ]
    remarks += [Remark(f"“{quote}”", style="aside") for quote in played.action.quotes]
    if played.action.secret:
        remarks.append(Remark(_("Secret"), style="aside"))
    opening = next((event for event in result.events if event.code == "round"), None)
    if opening:
        title = remark(speaker, opening).text
    else:
        title = heading(speaker, by, on) if by and (result.rolls or result.outcome != "success") else ""
    subject = speaker.source(result.subject, on[0] if on else by) if title and result.subject else ""
    return Card(title, subject, _sums(speaker, played, {by, *on[:1]}), tuple(remarks), bool(opening))


def round_after(played: Played, fight: AnyFight) -> list[Card]:
    """The round that followed the action by itself, if one did."""
    openings = (event for event in played.result.events if event.code == NEXT_ROUND)
    return [Card(remark(Speaker(fight), event).text, opens_round=True) for event in openings]


def cards_of(played: Played, fight: AnyFight) -> list[Card]:
    return [describe(played, fight), *round_after(played, fight)]


def heading(speaker: Speaker, by: str, on: tuple[str, ...]) -> str:
    return " → ".join(filter(None, (speaker.name(by), ", ".join(speaker.name(id) for id in on if id != by))))


def outcome_remark(speaker: Speaker, played: Played) -> Remark | None:
    """A success goes without saying when something came of it."""
    result = played.result
    consequences = [
        event
        for event in result.events
        if not event.code.startswith("luck_") and event.code not in (*MARKS, NEXT_ROUND)
    ]
    last = speaker.vocabulary.events.get(consequences[-1].code) if consequences else None
    if result.outcome == "success" and last and last.reckoning:
        return Remark("", _("No harm done"))
    if result.outcome == "success" and (consequences or not result.rolls):
        return None
    if (
        result.outcome == "failure"
        and result.rolls
        and (held := speaker.vocabulary.defences.get(result.rolls[-1].purpose))
    ):
        return Remark("", _(held))
    missed = result.outcome == "failure" and result.subject.startswith("part:")
    return Remark(
        "", _("Miss") if missed else outcome_name(result.outcome), _TONES.get(result.outcome, "harm")
    )


def remark(speaker: Speaker, event: Event) -> Remark:
    line = speaker.vocabulary.events.get(event.code, Line("{who}: {code}"))
    details = {"code": event.code} | event.details
    key, cases = line.cases
    templates = cases.get(details.get(key), line.text), line.badge
    text, badge = (speaker.fill(template, details, event.who) for template in templates)
    return Remark(text, badge, line.tone, "aside" if event.code in MARKS else "plain")


def _sums(speaker: Speaker, played: Played, named: set[str]) -> tuple[Sum, ...]:
    """The rolls, with each die that is in no total, such as a fumble's d20, where it fell."""
    sums, throws = [], list(played.throws)

    def loose(throw: Throw) -> Sum:
        return Sum(speaker.purpose(throw.ask.purpose), (_die(throw),))

    for roll in played.result.rolls:
        while roll.faces and throws and not _opens(throws[0], roll):
            sums.append(loose(throws.pop(0)))
        own, throws = throws[: len(roll.faces)], throws[len(roll.faces) :]
        label = speaker.purpose(roll.purpose)
        if roll.roller not in named:
            name = speaker.name(roll.roller)
            label = name if roll.purpose == "initiative" else f"{name} · {label}"
        if roll.goal is not None:
            label = _("{roll}, against {goal}").format(roll=label, goal=number(roll.goal))
        sums.append(
            Sum(label, tuple(map(_die, own)), tuple(map(speaker.term, roll.terms)), number(roll.total))
        )
    return (*sums, *map(loose, throws))


def _opens(throw: Throw, roll: Roll) -> bool:
    ask = throw.ask
    return (ask.roller, ask.sides) == (roll.roller, roll.faces[0][0]) and ask.purpose in (
        roll.purpose,
        "damage",
    )


def _die(throw: Throw) -> tuple[str, str]:
    face = f"{throw.die.roll} → {throw.die.reroll}" if throw.rerolled else str(throw.die.roll)
    return f"d{throw.ask.sides}", face

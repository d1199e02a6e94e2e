"""What the players may know of a fight. Their window gets this and nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import singledispatch
from typing import Any

from coema_desktop.i18n import _
from coema_desktop.play import characters, parties
from coema_desktop.play.choices import in_order
from coema_desktop.play.desk import Desk
from coema_desktop.play.game import Looks, play_of
from coema_desktop.rules.action import Event
from coema_desktop.rules.fight import PARTY, AnyFight, Combatant
from coema_desktop.rules.referee import Played
from coema_desktop.rules.registry import system_of
from coema_desktop.words.common import stance_name
from coema_desktop.words.log import Card, Remark, heading, outcome_remark, remark, round_after, targets_of
from coema_desktop.words.speaker import Speaker


@dataclass(frozen=True)
class Seen:
    name: str
    ally: bool
    initiative: int | None = None
    acting: bool = False
    standing: bool = True
    looks: Looks = field(default_factory=Looks)


@dataclass(frozen=True)
class PlayersView:
    round: int
    order: tuple[Seen, ...]
    log: tuple[Card, ...]  # newest first


@singledispatch
def looks_of(combatant: Combatant[Any]) -> Looks:
    return play_of(system_of(combatant.sheet).id).looks(combatant)


def players_view(fight: AnyFight, log: Iterable[Played]) -> PlayersView:
    fight = as_known(fight)
    hidden = fight.out_of_sight()
    acting = seems_to_act(fight, hidden)
    order = tuple(_seen(c, c.id == acting) for c in in_order(fight) if c.id not in hidden)
    cards = (
        card
        for played in log
        for card in (_public_card(fight, played, hidden | set(played.hidden)), *round_after(played, fight))
    )
    return PlayersView(fight.round, order, tuple(filter(None, cards))[::-1])


def seems_to_act(fight: AnyFight, hidden: set[str]) -> str:
    """On a hidden combatant's turn it is the next one in sight, or the gap would give it away."""
    seen = fight.clone()
    seen.acted += tuple(hidden)
    return seen.current.id if seen.current and not fight.ended else ""


def allies_view(fight: AnyFight) -> PlayersView:
    """The party's side of a fight, with no word of its foes or its turns."""
    allies = (c for c in as_known(fight).combatants.values() if c.side == PARTY and not c.hidden)
    return PlayersView(0, tuple(replace(_seen(c, False), initiative=None) for c in allies), ())


def party_view(desk: Desk, id: int) -> PlayersView:
    members = parties.present(desk, parties.load(desk, id), desk.record(id).system)
    sheets = (characters.load(desk, member) for member in members)
    return PlayersView(0, tuple(_seen(system_of(s).combatant.of(s, side=PARTY), False) for s in sheets), ())


def as_known(fight: AnyFight) -> AnyFight:
    """A copy in which aliases are the names, so that no wording can give one away."""
    known = fight.clone()
    known.departed |= fight.departed_aliases
    for combatant in known.combatants.values():
        if combatant.alias:
            combatant.sheet = replace(combatant.sheet, name=combatant.alias)
    return known


def _seen(combatant: Combatant[Any], acting: bool) -> Seen:
    ally, looks = combatant.side == PARTY, looks_of(combatant)
    state = looks.state or (stance_name(combatant.stance) if combatant.stance != "fighting" else "")
    looks = replace(looks, state=state, numbers=looks.numbers if ally else "")
    return Seen(
        combatant.name, ally, combatant.initiative if ally else None, acting, combatant.takes_turns, looks
    )


def _public_card(fight: AnyFight, played: Played, hidden: set[str]) -> Card | None:
    by, on = played.action.actor_id, targets_of(played)
    seen = tuple(id for id in on if id not in hidden)
    if played.action.secret or (on and not seen):
        return None
    speaker, result = Speaker(fight), played.result
    events = [e for e in result.events if not hidden & {e.who, e.details.get("other")}]
    remarks = [told for event in events if (told := _public_remark(fight, speaker, event))]
    if by in hidden:
        return _unseen_blow(speaker, events, remarks)
    if events and events[0].code == "round":
        return Card(remarks[0].text, remarks=tuple(remarks[1:]), opens_round=True)
    if not (by and (result.rolls or result.outcome != "success")):
        return Card("", remarks=tuple(remarks)) if remarks else None
    if verdict := outcome_remark(speaker, played):
        remarks.insert(0, verdict)
    subject = speaker.source(result.subject, seen[0] if seen else by) if result.subject else ""
    return Card(heading(speaker, by, seen), subject, remarks=tuple(remarks or [Remark(_("No harm done"))]))


def _unseen_blow(speaker: Speaker, events: list[Event], remarks: list[Remark]) -> Card | None:
    """Its victims feel it, whoever dealt it."""
    lines = speaker.vocabulary.events
    harms = (e for e in events if e.code in lines and lines[e.code].tone == "harm" and lines[e.code].public)
    if not (victims := dict.fromkeys(speaker.name(e.who) for e in harms if e.who)):
        return None
    return Card(_("Someone wounds {names}").format(names=", ".join(victims)), remarks=tuple(remarks))


def _public_remark(fight: AnyFight, speaker: Speaker, event: Event) -> Remark | None:
    line = speaker.vocabulary.events.get(event.code)
    if not line or not line.public:
        return None
    ally = event.who in fight.combatants and fight[event.who].side == PARTY
    if ally or line.public == line.text:
        return remark(speaker, event)
    return Remark(speaker.fill(line.public, event.details, event.who), tone=line.tone)

"""A roll from the sheet, in the words of the log. Of a stand-in it tells only what holds for any foe."""

from dataclasses import replace

from coema_desktop.i18n import _
from coema_desktop.play.solo.playbook import Move
from coema_desktop.rules.action import Event
from coema_desktop.rules.breakdown import Term
from coema_desktop.rules.dice import Roll
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played
from coema_desktop.rules.solo import SELF, foes_roll, is_foe, our_terms
from coema_desktop.words.log import Card, Remark, describe, remark
from coema_desktop.words.naming import dotted
from coema_desktop.words.speaker import Speaker


def card_of(fight: AnyFight, move: Move, played: Played, total: int | None) -> Card:
    speaker, result = Speaker(fight), played.result
    waiting = bool(move.opposition and total is None and foes_roll(fight, played))
    rolls = []
    for roll in result.rolls:
        if not is_foe(fight, roll.roller):
            rolls += [roll] if roll.faces or not waiting else []
        elif total is not None:
            rolls.append(_told(roll, move, total) if roll.faces else roll)
    events = [each for each in result.events if not (waiting and _needs_total(speaker, each))]
    throws = tuple(throw for throw in played.throws if not is_foe(fight, throw.ask.roller))
    card = describe(played._replace(throws=throws, result=replace(result, rolls=rolls, events=events)), fight)
    # A stand-in's points left mean nothing, so only the amount is kept.
    amounts = {
        remark(speaker, each): _amount(speaker, each, card.subject)
        for each in events
        if each.who != SELF and "left" in each.details
    }
    remarks = [_capitalised(amounts.get(each, each), move) for each in card.remarks]
    if waiting:
        remarks = [each for each in remarks if each.text]
        if any(roll.fumbled for roll in rolls):
            remarks.insert(0, Remark("", _("Fumble"), "harm"))
    if not (rolls or remarks or card.title):
        remarks = [Remark(dotted(move.text, _("Nothing changes")))]
    title = dotted(card.title, move.text) if card.opens_round else move.text if rolls else card.title
    return card._replace(
        title=title, subject="" if card.subject in title else card.subject, remarks=tuple(remarks)
    )


def _capitalised(told: Remark, move: Move) -> Remark:
    """“a friend” is no proper name, but may begin a sentence."""
    if move.other and told.text.startswith(move.other.name):
        return told._replace(text=told.text[0].upper() + told.text[1:])
    return told


def _told(roll: Roll, move: Move, total: int) -> Roll:
    ours = our_terms(roll, move.opposition) if move.opposition else ()
    told = f"named:{_('Their total')}"
    if ours:
        return roll._replace(faces=(), terms=(Term(told, total), *ours))
    return roll._replace(faces=(), terms=(), purpose=told)


def _needs_total(speaker: Speaker, event: Event) -> bool:
    line = speaker.vocabulary.events.get(event.code)
    return event.who != SELF or bool(line and line.reckoning) or event.details.get("points") == 0


def _amount(speaker: Speaker, event: Event, subject: str) -> Remark:
    told = remark(speaker, event)
    if not told.badge:
        return Remark("", _("No harm done"))
    if told.tone == "good":
        return told._replace(text=_("Your friend regains"))
    part = speaker.source(f"part:{event.details['part']}") if "part" in event.details else ""
    return told._replace(text=dotted(_("You deal"), "" if part == subject else part))

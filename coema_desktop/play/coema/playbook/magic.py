"""Spells and their rituals."""

from dataclasses import replace
from functools import partial

from coema_desktop.i18n import _, ngettext
from coema_desktop.play.coema.playbook.stand_ins import foe, friend
from coema_desktop.play.solo.playbook import SPELL_KEYS, Chosen, Move, Section, keyed
from coema_desktop.rules.coema.casting import AbandonRitual, BeginRitual, Cast
from coema_desktop.rules.coema.figure import Figure, Ritual
from coema_desktop.rules.coema.magic.rituals import rounds_left
from coema_desktop.rules.coema.magic.using import ReadScroll
from coema_desktop.rules.coema.spells import Spell, spell_power
from coema_desktop.rules.solo import DEFENDS, OTHER, SELF
from coema_desktop.words.coema.names import spell_name, spell_text
from coema_desktop.words.naming import dotted

_RESISTS = DEFENDS._replace(ours=("margin",))


def aimed(move: Move, action: Cast | ReadScroll, spell: Spell) -> list[Move]:
    """One move for each kind of target that the spell can have."""
    at_another = replace(action, on=(OTHER,))
    if spell.effect == "healing":
        return [
            move,
            replace(move, text=dotted(move.text, _("on a friend")), action=at_another, other=friend()),
        ]
    if spell.effect == "narrated" and not spell.resisted:
        return [move]
    return [replace(move, action=at_another, other=foe(), opposition=_RESISTS if spell.resisted else None)]


def spells(figure: Figure, chosen: Chosen, in_round: bool) -> Section:
    """A spell's own button always casts it, skipping whatever is left of a ritual that is counted."""
    known = [figure.sheet.known_spells[name] for name in chosen.offered(figure.sheet.spells)]
    least = min((spell.difficulty for spell in known if spell.effect == "fireball"), default=0)
    blast = chosen.number("blast", _("Fireball’s difficulty"), least, least)
    ways = {True: _("Round by round"), False: _("Done beforehand")}
    counted = chosen.one_of("ritual", _("Ritual"), ways, in_round or figure.ritual is not None)
    casts, rituals = [], []
    for spell in known:
        difficulty = max(blast.value, spell.difficulty) if spell.effect == "fireball" else spell.difficulty
        begun = figure.ritual if figure.ritual and figure.ritual.spell == spell.name else None
        ritual = begun or Ritual(spell.name, difficulty)
        casts += _casts(spell, ritual, rounds_left(ritual) if counted.value else 0, chosen.modifier.value)
        if begun:
            rituals.append(Move(_("Abandon the ritual"), AbandonRitual(by=SELF)))
        elif counted.value and rounds_left(ritual):
            rituals.append(_beginning(ritual))
    moves = [*keyed(casts, iter(SPELL_KEYS)), *rituals]
    return Section(_("Magic"), moves, [counted, blast] if least else [counted])


def _casts(spell: Spell, ritual: Ritual, skipped: int, modifier: int) -> list[Move]:
    difficulty = ritual.difficulty
    cast = Cast(by=SELF, spell=spell.name, difficulty=difficulty, rounds_skipped=skipped, modifier=modifier)
    haste = _("Each round skipped makes the control harder by 1. Skipped now: {rounds}")
    tips = [spell_text(spell, difficulty), haste.format(rounds=skipped) if skipped else ""]
    move = Move(
        spell_name(spell.name),
        cast,
        bonus=lambda plan: plan[0].bonus,
        written=partial(_casting_facts, difficulty, skipped),
        tip="\n".join(filter(None, tips)),
    )
    return aimed(move, cast, spell)


def _casting_facts(difficulty: int, skipped: int, bonus: int) -> str:
    haste = ngettext("{count} round early", "{count} rounds early", skipped).format(count=skipped)
    return dotted(f"d10 + {bonus} ≥ {difficulty}".replace("+ -", "− "), haste if skipped else "")


def _beginning(ritual: Ritual) -> Move:
    return Move(
        _("Begin the ritual: {spell}").format(spell=spell_name(ritual.spell)),
        BeginRitual(by=SELF, spell=ritual.spell, difficulty=ritual.difficulty),
        tip=_("Each new initiative counts one round. Then cast the spell with its own button."),
    )


def ritual_progress(figure: Figure) -> str:
    if not (ritual := figure.ritual):
        return ""
    return _("Ritual: {spell}, {done} of {rounds}").format(
        spell=spell_name(ritual.spell), done=figure.ritual_count, rounds=spell_power(ritual.difficulty)
    )

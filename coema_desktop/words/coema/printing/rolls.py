"""The rolls of every round, with the totals that the rules give them."""

from typing import NamedTuple

from coema_desktop.i18n import _
from coema_desktop.rules.breakdown import add_up
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.initiative import initiative_bonus
from coema_desktop.words.coema.names import defence_name, weapon_name
from coema_desktop.words.coema.printing.attacks import bare_handed
from coema_desktop.words.numbers import number, signed

_LONGEST_WEAPON = 12  # letters, beside “Parry”
_ROOM = "\xa0" * 10  # for a pencil


class UsualRoll(NamedTuple):
    name: str
    dice: str
    bonus: str | None  # None for a rule that is the same for everybody
    note: str


def usual_rolls(figure: Figure, mage: bool) -> list[UsualRoll]:
    def defence(name: str, adds: int) -> UsualRoll:
        total = adds + add_up(*figure.circumstances("defence")).total
        return _roll(name, total, _("+ armour"))

    rolls = [_roll(_("Initiative"), initiative_bonus(figure).total, _("highest first"))]
    if weapon := figure.parrying_weapon:
        called = weapon_name(weapon.name)
        name = defence_name("parry") + (f" · {called}" if len(called) <= _LONGEST_WEAPON else "")
        rolls.append(defence(name, figure.skill(weapon.skill).total))
    if figure.shield_bonus:
        rolls.append(defence(defence_name("shield"), figure.shield_bonus))
    # With a weapon in hand, only fangs and claws can be dodged.
    dodge = _("Dodge beasts") if weapon and not figure.sheet.beast else defence_name("dodge")
    rolls.append(defence(dodge, figure.characteristic("PRO").total))
    bare = bare_handed(figure)
    effect = _("as in melee") if figure.sheet.beast else _("harms VOL")
    rolls += [UsualRoll(bare.name, "d10 ", _spaced(bare.total), effect), _fumble()]
    if mage:
        helps = add_up(*figure.circumstances("all")).total
        rolls += [
            _roll(_("Spell"), figure.skill("spellcasting").total + helps, _("≥ difficulty")),
            _roll(_("Control"), figure.characteristic("VOL").total + helps, _("≥ difficulty"), "d20"),
            _cost(),
        ]
    return rolls


def blank_rolls() -> list[UsualRoll]:
    """The note says what to write."""
    sources = [
        (_("Initiative"), "d10", "PRO"),
        (defence_name("parry"), "d10", _("weapon skill")),
        (defence_name("shield"), "d10", _("its bonus")),
        (defence_name("dodge"), "d10", "PRO"),
        (_("Punch"), "d10", "FOR"),
        (_("Spell"), "d10", _("its skill")),
        (_("Control"), "d20", "VOL"),
    ]
    rolls = [UsualRoll(name, f"{die} + ", _ROOM, source) for name, die, source in sources]
    return [*rolls[:5], _fumble(), *rolls[5:], _cost()]


def _roll(name: str, total: int, note: str, die: str = "d10") -> UsualRoll:
    return UsualRoll(name, f"{die} ", _spaced(signed(total)), note)


def _spaced(total: str) -> str:
    return f"+ {total}" if total == number(0) else f"{total[0]} {total[1:]}"


def _fumble() -> UsualRoll:
    return UsualRoll(_("Fumble"), _("d20 > skill"), None, _("after a natural 1"))


def _cost() -> UsualRoll:
    return UsualRoll(_("Cost in VOL"), _("1, or 2 out of control"), None, _("if both fail: difficulty − 10"))

"""Attacks and defences."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.play.coema.playbook.stand_ins import ANY_WEAPON, foe
from coema_desktop.play.solo.playbook import Chosen, Move, Section, Setting, keyed, own_bonus
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.breakdown import Breakdown
from coema_desktop.rules.coema.body import AIMING
from coema_desktop.rules.coema.defence import DEFENCES, parry_pool
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import ARMOURS, STRIKES, Weapon
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.ranged import Flight, Shoot, Throw, throwing_range
from coema_desktop.rules.coema.unarmed import Grapple, Punch
from coema_desktop.rules.solo import ATTACKS, DEFENDS, OTHER, SELF
from coema_desktop.words.body import armour_name, part_name
from coema_desktop.words.coema.names import defence_name, strike_name, weapon_name
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import signed

STRUCK = "struck"  # the key of the part that a foe aims at
_DEFENCE_KEYS = {"parry": "P", "shield": "S", "dodge": "D", "brace": "B"}
_MOST_ATTACKERS = 6
_USUAL_METRES = 5


def weapons_of(figure: Figure, chosen: Chosen) -> list[Weapon]:
    return [figure.sheet.known_weapons[name] for name in chosen.offered(dict.fromkeys(figure.sheet.weapons))]


def _aims() -> dict[str, str]:
    return {
        part: f"{part_name(part)} {signed(AIMING[part])}" if AIMING[part] else part_name(part)
        for part in PARTS
    }


def melee(figure: Figure, chosen: Chosen, keys: Iterator[str]) -> Section:
    weapons = [weapon for weapon in weapons_of(figure, chosen) if weapon.is_melee]
    aim, modifier = chosen.one_of("aim", _("Aim"), _aims(), "torso"), chosen.modifier.value
    most = max((figure.skill(weapon.skill).total for weapon in weapons), default=0)
    held = chosen.number("held", _("Skill held back"), high=most)
    move = partial(Move, other=foe(), opposition=DEFENDS, bonus=own_bonus)
    blow = partial(Melee, by=SELF, on=OTHER, aim=aim.value, modifier=modifier)
    moves = [
        move(
            dotted(weapon_name(weapon.name), strike_name(strike)),
            blow(
                weapon=weapon.name,
                strike=strike,
                points=max(0, figure.skill(weapon.skill).total - held.value),
            ),
            tip=weapon.notes,
        )
        for weapon in weapons
        for strike in weapon.strikes
    ]
    if figure.sheet.beast:
        moves.append(move(_("Rend"), Rend(by=SELF, on=OTHER, aim=aim.value, modifier=modifier)))
    bare = [
        move(_("Punch"), Punch(by=SELF, on=OTHER, aim=aim.value, modifier=modifier), key="U"),
        move(_("Grapple"), Grapple(by=SELF, on=OTHER, modifier=modifier), key="G"),
    ]
    return Section(_("Attack"), [*keyed(moves, keys), *bare], [aim], [held] if most else [])


def ranged(figure: Figure, chosen: Chosen, keys: Iterator[str]) -> Section:
    metres = chosen.number("metres", _("Metres"), _USUAL_METRES)
    aim = chosen.one_of("far_aim", _("Aim"), {"random": _("Random part")} | _aims())
    armour = chosen.one_of(
        "armour", _("Their armour"), {each: armour_name(each or None) for each in ("", *ARMOURS)}
    )
    cover, shielded = chosen.number("cover", _("Cover")), chosen.switch("shielded", _("Behind a shield"))
    shot = Shoot(by=SELF, on=OTHER, weapon="", distance=metres.value, aim=aim.value, cover=cover.value)
    shot = replace(shot, shielded=shielded.value, modifier=chosen.modifier.value)
    move, moves = partial(Move, other=foe(armour=armour.value), bonus=_flight_bonus), []
    for weapon in weapons_of(figure, chosen):
        name, action = weapon_name(weapon.name), replace(shot, weapon=weapon.name)
        if not weapon.is_melee:
            moves.append(move(dotted(name, _("Shot")), action, tip=weapon.notes))
        if weapon.throwable:
            written = partial(_at_most, figure.characteristic("FOR").total)
            reach = _("The throw reaches only {metres} m").format(metres=throwing_range(figure))
            moves.append(move(dotted(name, _("Throw")), Throw(**vars(action)), written=written, tip=reach))
    return Section(_("At a distance"), keyed(moves, keys), [metres, aim, armour], [cover, shielded])


def _flight_bonus(flight: Flight) -> Breakdown:
    return next(iter(flight.marks.values())).bonus


def _at_most(strength: int, obstacles: int) -> str:
    return f"2d10 ≤ {strength - obstacles}"


def defence(figure: Figure, chosen: Chosen, part: Part | None = None) -> Section:
    """With no `part`, that is one of its settings."""
    parts = {each: part_name(each, figure.sheet.outline) for each in PARTS}
    struck = chosen.one_of(STRUCK, _("Their aim"), parts, "torso")
    kinds = {strike: strike_name(strike) for strike in STRIKES} | {"rend": _("Fangs and claws")}
    kind = chosen.one_of("blow", _("Their blow"), kinds, "cut")
    attacker, share, sharing = _parry_share(figure, chosen)
    aim, modifier = part or struck.value, chosen.modifier.value
    blow: Melee | Rend = Rend(by=attacker, on=SELF, aim=aim)
    if kind.value != "rend":
        blow = Melee(by=attacker, on=SELF, aim=aim, weapon=ANY_WEAPON.name, strike=kind.value)
    move = partial(Move, other=foe(attacker), opposition=ATTACKS)
    moves = [
        move(
            defence_name(each),
            replace(blow, defence=each, parry_points=share, defence_modifier=modifier),
            key=_DEFENCE_KEYS[each],
            bonus=lambda plan: plan.guard.bonus,
        )
        for each in (DEFENCES if figure.able else DEFENCES[-1:])
        if each != "shield" or figure.sheet.shield
    ]
    bare = partial(move, bonus=lambda plan: plan.against)
    moves.append(bare(_("Against a punch"), Punch(by=attacker, on=SELF, aim=aim, defence_modifier=modifier)))
    if not part:
        text = _("Break free") if figure.held_by else _("Against a grapple")
        moves.append(bare(text, Grapple(by=attacker, on=SELF, defence_modifier=modifier)))
    return Section(_("Defence"), moves, [kind] if part else [struck, kind], [] if part else sharing)


def _parry_share(figure: Figure, chosen: Chosen) -> tuple[str, int | None, list[Setting]]:
    """The attacker's id, and its share. Each attacker keeps that share until the next round."""
    if not (figure.parrying_weapon and figure.able):
        return OTHER, None, []
    number = chosen.number("attacker", _("Attacker no."), 1, 1, _MOST_ATTACKERS)
    id = f"{OTHER}{number.value}"
    given = figure.parries.get(id)
    low, high = (0, parry_pool(figure)) if given is None else (given, given)
    share = chosen.number(f"share:{id}", _("Parry with"), high, low, high)
    return id, share.value, [share, number]

"""What a Kairon character can do from its sheet."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

from coema_desktop.i18n import _
from coema_desktop.play.freeform.playbook import FreeformPlaybook
from coema_desktop.play.solo.playbook import (
    ATTACK_KEYS,
    SPELL_KEYS,
    Chosen,
    Move,
    Section,
    Setting,
    Vital,
    keyed,
)
from coema_desktop.rules.fight import PARTY
from coema_desktop.rules.kairon.character import CHARACTERISTICS, MAESTRO, Fighter, KaironSheet, Weapon
from coema_desktop.rules.kairon.combat import Attack, paired_weapons
from coema_desktop.rules.kairon.conditions import KINDS
from coema_desktop.rules.kairon.deeds import USED_UP, Check, Use
from coema_desktop.rules.kairon.turns import Ail, Cure, Deed, KaironFight, Round
from coema_desktop.rules.referee import Played
from coema_desktop.rules.solo import ENDLESS, OTHER, SELF, facing
from coema_desktop.words.kairon import ability_name, ailment_name, characteristic_name
from coema_desktop.words.naming import dotted


class KaironPlaybook(FreeformPlaybook):
    def sections(self, fight: KaironFight, chosen: Chosen) -> list[Section]:
        fighter = fight[SELF]
        sections = [
            Section(_("New round"), [Move(_("Initiative"), Round(), key="I")], [chosen.modifier]),
            _attacks(fighter, chosen),
            _things(fighter, chosen),
            _checks(fighter, chosen),
        ]
        return [each._replace(moves=[_in_turn(fight, move) for move in each.moves]) for each in sections]

    def upkeep(self, fight: KaironFight, chosen: Chosen) -> list[Section]:
        fighter = fight[SELF]
        suffered = {each.kind for each in fighter.ailments}
        moves = [
            Move(f"− {ailment_name(kind)}", Cure(on=SELF, kind=kind))
            if kind in suffered
            else Move(f"+ {ailment_name(kind)}", Ail(on=SELF, kind=kind))
            for kind in KINDS
        ]
        return [*super().upkeep(fight, chosen), Section(_("Conditions"), moves)]

    def vitals(self, fighter: Any) -> list[Vital]:
        sheet = fighter.sheet
        return [
            *super().vitals(fighter),
            Vital(_("Defence"), str(sheet.defence)),
            Vital(_("Initiative"), str(sheet.initiative)),
        ]

    def asides(self, fight: KaironFight, played: Played) -> list[str]:
        total = fight[SELF].initiative
        return (
            [f"{_('Initiative')} {total}"] if isinstance(played.action, Round) and total is not None else []
        )


def _in_turn(fight: KaironFight, move: Move) -> Move:
    """Once rounds are counted, a turn holds no more than it does in a fight."""
    action, table = move.action, cast(KaironFight, facing(fight, move.other))
    if fight.round and isinstance(action, Deed) and not action.refusal(table):
        return replace(move, refusal=action.excess(table))
    return move


def _at_most(threshold: int) -> str:
    return f"d12 ≤ {threshold}"


def _target(chosen: Chosen) -> tuple[Setting, Setting]:
    natures = {"": "—", "resists": _("Resistant"), "weak": _("Vulnerable")}
    return chosen.number("defence", _("Their defence")), chosen.one_of("nature", _("To this damage"), natures)


def _foe(type: str, chosen: Chosen) -> Fighter:
    defence, nature = (each.value for each in _target(chosen))
    sheet = KaironSheet(
        name=_("Opponent"),
        hp=ENDLESS,
        defence=defence,
        characteristics={},
        resistances=(type,) if nature == "resists" else (),
        weaknesses=(type,) if nature == "weak" else (),
    )
    return Fighter.of(sheet, OTHER)


def _attacks(fighter: Fighter, chosen: Chosen) -> Section:
    sheet = fighter.sheet
    power, surprised = (
        chosen.switch("power", ability_name("power_attack")),
        chosen.switch("sneak", _("Surprised")),
    )
    switches = {"power_attack": power, "sneak_attack": surprised}
    settings = [*_target(chosen), *(each for ability, each in switches.items() if ability in sheet.abilities)]
    attack = Attack(by=SELF, on=OTHER, surprised=surprised.value, modifier=chosen.modifier.value)
    attack = replace(attack, power=power.value and power in settings)

    def move(text: str, weapon: Weapon, second: bool = False) -> Move:
        action, foe = (
            replace(attack, weapon=weapon.name, second=second),
            _foe(weapon.type, chosen),
        )
        return Move(text, action, foe, bonus=lambda plan: plan.threshold, written=_at_most)

    moves = [move(weapon.name, weapon) for weapon in chosen.offered(sheet.weapons)]
    moves += [
        move(dotted(each.name, _("Second weapon")), each, True)
        for each in chosen.offered(paired_weapons(sheet))
    ]
    return Section(_("Attack"), keyed(moves, iter(ATTACK_KEYS)), settings)


def _things(fighter: Fighter, chosen: Chosen) -> Section:
    sheet = KaironSheet(name=_("a friend"), hp=ENDLESS, lost=ENDLESS - 1, characteristics={})
    moves, friend = [], Fighter.of(sheet, OTHER, PARTY)
    harmful = any(item.damage for item in fighter.sheet.items)
    for item in chosen.offered(fighter.sheet.items):
        use = Use(by=SELF, item=item.name)
        move = Move(item.name, use, left=item.count if item.kind in USED_UP else None)
        if item.damage:
            move = replace(move, action=replace(use, on=OTHER), other=_foe(item.type, chosen))
        moves.append(move)
        if item.heals and not item.damage:
            moves.append(Move(dotted(item.name, _("on a friend")), replace(use, on=OTHER), friend))
    return Section(_("Items and spells"), keyed(moves, iter(SPELL_KEYS)), _target(chosen) if harmful else ())


def _checks(fighter: Fighter, chosen: Chosen) -> Section:
    scores = {id: characteristic_name(id) for id in (*CHARACTERISTICS, *fighter.sheet.characteristics)}
    primary = chosen.one_of("primary", _("Primary"), scores)
    secondary = chosen.one_of("secondary", _("Secondary"), scores, CHARACTERISTICS[1])
    level, sight = chosen.number("level", _("Level"), high=MAESTRO), chosen.switch("sight", _("By sight"))
    check = partial(Check, by=SELF, sight=sight.value, modifier=chosen.modifier.value)
    move = partial(Move, bonus=lambda threshold: threshold, written=_at_most)
    free = check(primary=primary.value, secondary=secondary.value, level=level.value)
    skills = [move(each.name, check(skill=each.name)) for each in chosen.offered(fighter.sheet.skills)]
    return Section(
        _("Checks"), [*skills, move(_("Check"), free, key="K")], [primary, secondary, level, sight]
    )

"""What a Rolemaster character can do from its sheet."""

from dataclasses import replace
from functools import partial
from typing import Any

from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.freeform.playbook import FreeformPlaybook
from coema_desktop.play.rolemaster.shelf import all_tables, lacking
from coema_desktop.play.solo.playbook import (
    ATTACK_KEYS,
    Blank,
    Chosen,
    Move,
    Section,
    Setting,
    Vital,
    keyed,
    own_bonus,
)
from coema_desktop.rules.freeform.character import called
from coema_desktop.rules.referee import Played
from coema_desktop.rules.rolemaster.actions import Act, Inflict, Treat
from coema_desktop.rules.rolemaster.attacks import POSITIONS, UNREAD, Attack
from coema_desktop.rules.rolemaster.character import ARMOUR_TYPES, RolemasterSheet
from coema_desktop.rules.rolemaster.declarations import LEAST_ATTACK, PHASES, WHOLE, Parry
from coema_desktop.rules.rolemaster.rounds import Battle, Round, opened
from coema_desktop.rules.rolemaster.tables import CRITICAL_TYPES, Critical
from coema_desktop.rules.rolemaster.warrior import STATES, Warrior
from coema_desktop.rules.solo import ENDLESS, OTHER, SELF
from coema_desktop.words.rolemaster import critical_name, deed_name, effect_name, phase_name, position_name

_EFFECTS = (*STATES, "bleeding", "penalty")
_LONGEST_CHOICE = 36


class RolemasterPlaybook(FreeformPlaybook):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def sections(self, fight: Battle, chosen: Chosen) -> list[Section]:
        phase = chosen.one_of("phase", _("Phase"), {id: phase_name(id) for id in PHASES}, "normal")
        return [
            _round(fight, chosen, phase),
            self._attacks(fight, chosen, phase),
            _checks(fight[SELF], chosen, phase),
            _criticals(fight[SELF], chosen),
        ]

    def vitals(self, warrior: Any) -> list[Vital]:
        defence = warrior.sheet.db + warrior.defence_modifier + warrior.parry_against(OTHER).total
        return [
            *super().vitals(warrior),
            Vital(_("DB and parry"), str(defence)),
            Vital(_("Armour type"), str(warrior.sheet.armour_type)),
        ]

    def troubles(self, warrior: Any) -> list[str]:
        state = [] if warrior.status == "able" else super().troubles(warrior)[:1]
        return state + [f"{effect_name(effect)}: {amount}" for effect, amount in _effects(warrior).items()]

    def follow_ups(self, fight: Battle, move: Move, played: Played) -> list[tuple[str, Move]]:
        """What a fight would ask its master: a critical's type, or which of its alternatives holds."""
        attack, asked = move.action, {each.code: each.details for each in played.result.events}
        if not isinstance(attack, Attack):
            return []
        attacks = []
        if "look_up_type" in asked:
            attacks = [(critical_name(type), replace(attack, critical_type=type)) for type in CRITICAL_TYPES]
        elif told := asked.get("look_up_alternative"):
            weapon = called(attack.weapon, fight[SELF].sheet.attacks, SELF)
            table = fight.options.tables.of_critical(str(told["critical"]), weapon)
            critical = table.result(int(told["face"]), str(told["severity"])) if table else None
            ways = enumerate(critical.alternatives if critical else (), 1)
            attacks = [
                (f"{n}. {way.text}"[:_LONGEST_CHOICE], replace(attack, alternative=n)) for n, way in ways
            ]
        return [(text, replace(move, action=action)) for text, action in attacks]

    def _attacks(self, fight: Battle, chosen: Chosen, phase: Setting) -> Section:
        weapons, tables = chosen.offered(fight[SELF].sheet.attacks), all_tables(self._desk)
        db = chosen.number("db", _("Their DB and parry"), low=-WHOLE)
        armour = chosen.number("armour", _("Their armour type"), 1, 1, ARMOUR_TYPES)
        position = chosen.one_of("position", _("Position"), {id: position_name(id) for id in POSITIONS})
        activity = chosen.number("activity", _("Activity (%)"), WHOLE, LEAST_ATTACK, WHOLE)
        metres = chosen.number("metres", _("Metres"))
        attack = partial(Attack, by=SELF, on=OTHER, phase=phase.value, activity=activity.value, look_up=True)
        attack = partial(
            attack, position=position.value, distance=metres.value, modifier=chosen.modifier.value
        )
        moves = [
            Move(
                weapon.name,
                attack(weapon=weapon.name, tables=lacking(fight.options.tables, tables, weapon)),
                _foe(db.value, armour.value),
                blank=Blank("cell", UNREAD, _("The table’s cell, such as 12BS")),
                bonus=own_bonus,
            )
            for weapon in weapons
        ]
        far = [metres] if any(weapon.ranges for weapon in weapons) else []
        return Section(_("Attack"), keyed(moves, iter(ATTACK_KEYS)), [db, armour, *far], [position, activity])


def _foe(db: int = 0, armour_type: int = 1) -> Warrior:
    return Warrior.of(RolemasterSheet(name=_("Opponent"), hp=ENDLESS, db=db, armour_type=armour_type), OTHER)


def _effects(warrior: Warrior) -> dict[Any, int]:
    """Each with its rounds left, or its amount."""
    lasting = {
        "bleeding": warrior.sheet.bleeding,
        "penalty": warrior.sway("penalty"),
        "dying": warrior.sheet.dying,
    }
    return {effect: amount for effect, amount in (*warrior.states.items(), *lasting.items()) if amount}


def _round(fight: Battle, chosen: Chosen, phase: Setting) -> Section:
    warrior = opened(fight)[SELF]
    spans = [warrior.parry_span(each) for each in chosen.offered(warrior.parrying_weapons) if warrior.able]
    least, most = max(spans, key=lambda span: span[1], default=(0, 0))
    parry = chosen.number("parry", _("Parry with"), least, least, most)
    action = Round(
        parries={SELF: Parry(on=OTHER, points=parry.value)} if parry.value else {},
        modifiers={SELF: chosen.modifier.value} if warrior.able else {},
    )
    return Section(
        _("New round"), [Move(_("Initiative"), action, _foe(), key="I")], [parry, phase, chosen.modifier]
    )


def _checks(warrior: Warrior, chosen: Chosen, phase: Setting) -> Section:
    bonus = chosen.number("bonus", _("Bonus"), low=-WHOLE)
    act = partial(Act, by=SELF, phase=phase.value, roll=True)
    move = partial(Move, bonus=lambda plan: plan)
    free = move(deed_name("manoeuvre"), act(modifier=bonus.value + chosen.modifier.value), key="K")
    skills = [
        move(each.name, act(modifier=each.bonus + chosen.modifier.value))
        for each in chosen.offered(warrior.sheet.skills)
    ]
    return Section(_("Checks"), [*skills, free], [bonus])


def _criticals(warrior: Warrior, chosen: Chosen) -> Section:
    settings = [chosen.number("hits", _("Points")), *(chosen.number(id, effect_name(id)) for id in _EFFECTS)]
    critical = Critical(**{each.key: each.value for each in settings})
    moves = [Move(_("Take the critical"), Inflict(on=SELF, critical=critical))]
    moves += [Move(f"− {effect_name(effect)}", Treat(on=SELF, effect=effect)) for effect in _effects(warrior)]
    return Section(_("A critical on you"), moves, settings)

"""What a d20 character can do from its sheet."""

from dataclasses import replace
from functools import partial
from typing import Any

from coema_desktop.i18n import _
from coema_desktop.play.freeform.playbook import FreeformPlaybook
from coema_desktop.play.solo.playbook import (
    ATTACK_KEYS,
    Chosen,
    Move,
    Section,
    Setting,
    keyed,
    own_bonus,
)
from coema_desktop.rules.d20.attacks import DEFENCES, ROLLED_WITH, Attack
from coema_desktop.rules.d20.character import CHARACTERISTICS, MARKS, D20Sheet, Duellist
from coema_desktop.rules.d20.manoeuvres import Manoeuvre
from coema_desktop.rules.d20.rolls import DIFFICULTIES, Check, Escape, Flee, Jump
from coema_desktop.rules.d20.turns import Duel, Pass, Recover, Release, SetMark, Stand
from coema_desktop.rules.solo import ATTACKS, DEFENDS, ENDLESS, OTHER, SELF
from coema_desktop.words.d20 import (
    characteristic_name,
    deed_name,
    defence_name,
    difficulty_name,
    intent_name,
    kind_name,
    manoeuvre_name,
    mark_name,
)

_DEFENCE_KEYS = {"normal": "D", "stance": "S", "absorb": "B"}
_CONTESTS: tuple[Any, ...] = ("pin", "disarm", "trip", "push")


class D20Playbook(FreeformPlaybook):
    def sections(self, fight: Duel, chosen: Chosen) -> list[Section]:
        duellist = fight[SELF]
        return [
            _attacks(duellist, chosen),
            _defences(duellist, chosen),
            _deeds(fight, chosen),
            _checks(duellist, chosen),
        ]

    def upkeep(self, fight: Duel, chosen: Chosen) -> list[Section]:
        marks = fight[SELF].marks
        moves = [
            Move(
                f"{'−' if mark in marks else '+'} {mark_name(mark)}",
                SetMark(on=SELF, mark=mark, holds=mark not in marks),
            )
            for mark in MARKS
        ]
        return [*super().upkeep(fight, chosen), Section(_("Conditions"), moves)]


def _foe(armour: int = 0) -> Duellist:
    return Duellist.of(D20Sheet(name=_("Opponent"), hp=ENDLESS, armour=armour, characteristics={}), OTHER)


def _helps(duellist: Duellist, chosen: Chosen, use: str) -> tuple[Setting, Setting]:
    """The skill and the item that are added to a kind of roll."""
    return (
        _any_of(chosen, f"{use}_skill", _("Skill"), list(duellist.sheet.skills)),
        _any_of(chosen, f"{use}_item", _("Item"), [item.name for item in duellist.sheet.carried]),
    )


def _any_of(chosen: Chosen, key: str, caption: str, names: list[str]) -> Setting:
    """The choice stays when the page is turned."""
    kept = [chosen[key]] if chosen.get(key) in names else []
    return chosen.one_of(key, caption, {"": "—"} | {name: name for name in (*chosen.offered(names), *kept)})


def _intents() -> dict[str, str]:
    return {id: intent_name(id) for id in intent_name}


def _attacks(duellist: Duellist, chosen: Chosen) -> Section:
    skill, item = _helps(duellist, chosen, "attack")
    intent, armour = (
        chosen.one_of("intent", _("Intent"), _intents()),
        chosen.number("armour", _("Their armour")),
    )
    own: dict[str, Any] = {"skill": skill.value, "item": item.value, "modifier": chosen.modifier.value}
    move = partial(Move, other=_foe(armour.value), opposition=DEFENDS)
    sustain, held = chosen.switch("sustain", mark_name("sustaining")), _foe()
    held.mark("pinned")
    attack = partial(Attack, by=SELF, on=OTHER, intent=intent.value, sustain=sustain.value, **own)
    moves = [
        move(kind_name(kind), attack(kind=kind), bonus=lambda plan: plan.contest.bonus)
        for kind in ROLLED_WITH
    ]
    others = [
        move(manoeuvre_name(kind), Manoeuvre(by=SELF, on=OTHER, kind=kind, **own)) for kind in _CONTESTS
    ]
    others.append(move(manoeuvre_name("hurl"), Manoeuvre(by=SELF, on=OTHER, kind="hurl", **own), other=held))
    return Section(
        _("Attack"),
        [*keyed(moves, iter(ATTACK_KEYS)), *others],
        [skill, item, intent, armour, chosen.modifier],
        [sustain],
    )


def _defences(duellist: Duellist, chosen: Chosen) -> Section:
    skill, item = _helps(duellist, chosen, "defence")
    scores = {name: characteristic_name(name) for name in CHARACTERISTICS}
    against = chosen.one_of("against", _("Characteristic"), scores)
    intent = chosen.one_of("their_intent", _("Their intent"), _intents())
    own: dict[str, Any] = {"defence_skill": skill.value, "defence_item": item.value}
    own["defence_modifier"] = chosen.modifier.value
    blow = Attack(by=OTHER, on=SELF, against=against.value, intent=intent.value, **own)
    move = partial(Move, other=_foe(), opposition=ATTACKS)
    moves = [
        move(
            defence_name(each),
            replace(blow, defence=each),
            key=_DEFENCE_KEYS[each],
            bonus=None if each == "absorb" else lambda plan: plan.contest.against,
        )
        for each in DEFENCES
    ]
    resist, stance = _("Resist: {manoeuvre}"), chosen.switch("stance", _("Resist in a stance"))
    suffered = partial(Manoeuvre, by=OTHER, on=SELF, defence="stance" if stance.value else "normal", **own)
    moves += [move(resist.format(manoeuvre=manoeuvre_name(kind)), suffered(kind=kind)) for kind in _CONTESTS]
    return Section(_("Defence"), moves, [against, skill, item, intent], [stance])


def _deeds(fight: Duel, chosen: Chosen) -> Section:
    """Those that end a condition show only while it lasts."""
    marks, modifier = fight[SELF].marks, chosen.modifier.value
    opposed = partial(Move, other=_foe(), opposition=DEFENDS, bonus=own_bonus)
    moves = [
        Move(deed_name(Jump.do), Jump(by=SELF, modifier=modifier), bonus=own_bonus),
        opposed(deed_name(Flee.do), Flee(by=SELF, on=OTHER, modifier=modifier)),
    ]
    if "pinned" in marks:
        moves.append(opposed(deed_name(Escape.do), Escape(by=SELF, on=OTHER, modifier=modifier)))
    sheddings = (Stand(by=SELF), Pass(by=SELF), Release(by=SELF), Recover(by=SELF))
    moves += [Move(deed_name(each.do), each) for each in sheddings if each.sheds in marks]
    return Section(_("Other actions"), moves)


def _checks(duellist: Duellist, chosen: Chosen) -> Section:
    difficulty = chosen.difficulty(DIFFICULTIES, difficulty_name, "standard")
    check = partial(Check, by=SELF, difficulty=difficulty.value, modifier=chosen.modifier.value)
    moves = [Move(name, check(skill=name), bonus=own_bonus) for name in chosen.offered(duellist.sheet.skills)]
    moves += [
        Move(characteristic_name(id), check(characteristic=id), bonus=own_bonus) for id in CHARACTERISTICS
    ]
    skill, item = _helps(duellist, chosen, "power")
    sustain = chosen.switch("keep_up", _("Keep the power up"))
    power = check(supernatural=True, skill=skill.value, item=item.value, sustain=sustain.value)
    moves.append(Move(deed_name("power"), power, bonus=own_bonus))
    helps = skill._replace(caption=_("Power’s skill")), item._replace(caption=_("Power’s item"))
    return Section(_("Checks"), moves, [difficulty], [*helps, sustain])

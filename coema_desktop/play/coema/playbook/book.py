"""CoeMa's playbook."""

from dataclasses import replace
from functools import partial

from coema_desktop.i18n import _
from coema_desktop.play.coema.campaign.interlude import today
from coema_desktop.play.coema.playbook import arms, gear, magic
from coema_desktop.play.solo.playbook import (
    ATTACK_KEYS,
    Chosen,
    Move,
    Playbook,
    Section,
    Vital,
    own_bonus,
)
from coema_desktop.rules.body import Part
from coema_desktop.rules.coema.body import CHARACTERISTICS, VITALS
from coema_desktop.rules.coema.campaign.history import noted
from coema_desktop.rules.coema.campaign.marks import Mark, suggested_marks, with_mark
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.checks import DIFFICULTIES, Check
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.initiative import Round, doubles, initiative_bonus
from coema_desktop.rules.coema.magic.healing import sharing_of
from coema_desktop.rules.coema.magic.using import DrinkPotion, ReadScroll
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.overrides import Bleed, Drain, Heal, SetStatus, Sever, Wound
from coema_desktop.rules.coema.skills import is_melee
from coema_desktop.rules.coema.unarmed import LetGo
from coema_desktop.rules.referee import Played
from coema_desktop.rules.solo import SELF
from coema_desktop.words.body import part_name
from coema_desktop.words.coema.names import difficulty_name, short_skill_name, state_name, weapon_name
from coema_desktop.words.coema.sheet.wounds import wound_notes

_ROLLED_ELSEWHERE = ("thrown", "missile", "spellcasting")


class CoemaPlaybook(Playbook):
    has_parts = True

    def sections(self, fight: CoemaFight, chosen: Chosen) -> list[Section]:
        figure, keys, modifier = fight[SELF], iter(ATTACK_KEYS), chosen.modifier
        initiative = Move(
            _("Initiative"),
            Round(modifier=modifier.value),
            key="I",
            bonus=lambda _plan: initiative_bonus(figure, modifier.value),
        )
        return [
            Section(_("New round"), [initiative], [modifier]),
            arms.melee(figure, chosen, keys),
            arms.defence(figure, chosen),
            magic.spells(figure, chosen, in_round=fight.round > 0),
            arms.ranged(figure, chosen, keys),
            _checks(figure, chosen),
        ]

    def upkeep(self, fight: CoemaFight, chosen: Chosen) -> list[Section]:
        figure, drain = fight[SELF], partial(Drain, on=SELF, characteristic="VOL")
        moves = [Move("VOL −1", drain(points=1)), Move("VOL +1", drain(points=-1))]
        if figure.status == "unconscious":
            moves.append(Move(_("Wake up"), SetStatus(on=SELF, status="able")))
        if figure.held_by:
            moves.append(Move(_("They let go"), LetGo(on=SELF)))
        if figure.bleeding:
            moves.append(Move(_("Stop the bleeding"), Bleed(on=SELF)))
        return [Section("", moves), gear.equipment(figure, chosen)]

    def blow_on(self, fight: CoemaFight, part: Part, chosen: Chosen) -> list[Section]:
        figure, points = fight[SELF], chosen.number("points", _("Points"), 1, 1)
        chosen[arms.STRUCK] = part
        moves = [
            Move(_("Take the damage"), Wound(on=SELF, part=part, points=points.value)),
            Move(_("Heal"), Heal(on=SELF, part=part, points=points.value)),
        ]
        if part not in VITALS and figure.part_state(part) == "useless":
            moves.append(Move(_("Severed"), Sever(on=SELF, part=part)))
        title = part_name(part, figure.sheet.outline)
        return [Section(title, moves, [points]), arms.defence(figure, chosen, part)]

    def vitals(self, figure: Figure) -> list[Vital]:
        full, vitals = figure.sheet.characteristics, []
        for name in CHARACTERISTICS:
            value = figure.characteristic(name).total
            lowered = value < full[name]
            vitals.append(Vital(name, f"{value}/{full[name]}" if lowered else str(value), lowered))
        return vitals

    def troubles(self, figure: Figure) -> list[str]:
        state = [] if figure.status == "able" else [state_name(figure)]
        return state + [f"{title}. {effect}" for title, effect in wound_notes(figure)]

    def summary(self, figure: Figure) -> str:
        if figure.ritual:
            return magic.ritual_progress(figure)
        weapon = figure.weapon_in_hand
        return _("In hand: {weapon}").format(weapon=weapon_name(weapon.name)) if weapon else _("Empty hands")

    def follow_ups(self, fight: CoemaFight, move: Move, played: Played) -> list[tuple[str, Move]]:
        moves, sharing = [], sharing_of(fight, played.result)
        if sharing and sharing.on == SELF and isinstance(move.action, Cast | ReadScroll | DrinkPotion):
            for part in sharing.room:
                if shares := sharing.favouring(part):
                    text = _("Move a point to: {part}").format(
                        part=part_name(part, fight[SELF].sheet.outline)
                    )
                    moves.append((text, replace(move, action=replace(move.action, heal=shares))))
        for suggestion in () if move.after else suggested_marks(fight, [played]):
            if suggestion.mark.on == SELF and not suggestion.foe:
                moves.append(
                    (_("Add an advancement mark"), replace(move, after=partial(_give, suggestion.mark)))
                )
        return moves

    def asides(self, fight: CoemaFight, played: Played) -> list[str]:
        total = fight[SELF].initiative
        if not isinstance(played.action, Round) or total is None:
            return []
        slower = [other for other in range(1, total) if doubles(total, other)]
        return [_("Double action against {total} or less").format(total=slower[-1])] if slower else []

    def settle(self, before: Figure, after: Figure) -> None:
        gear.take_off_missiles(before, after)

    def lend_luck(self, figure: Figure, points: int) -> None:
        figure.luck += points


def _give(mark: Mark, figure: Figure) -> None:
    figure.sheet = noted(with_mark(figure.sheet, mark.skill, mark.spell), "mark", today(), skill=mark.skill)


def _checks(figure: Figure, chosen: Chosen) -> Section:
    """Of the skills with no rank, any one can be chosen."""
    difficulty = chosen.difficulty(DIFFICULTIES, difficulty_name, "normal")
    check = partial(Check, by=SELF, difficulty=difficulty.value, modifier=chosen.modifier.value)
    sheet, move = figure.sheet, partial(Move, bonus=own_bonus)
    skills = chosen.offered(
        name for name in sheet.all_listed_skills() if not is_melee(name) and name not in _ROLLED_ELSEWHERE
    )
    unranked = {name: short_skill_name(name) for name in skills if sheet.rank(name).total <= 0}
    other = chosen.one_of("unranked", _("Another skill"), {"": "—"} | unranked)
    moves = [
        move(short_skill_name(n), check(skill=n)) for n in skills if n not in unranked or n == other.value
    ]
    moves += [move(name, check(characteristic=name)) for name in CHARACTERISTICS]
    return Section(_("Checks"), moves, [difficulty, other])

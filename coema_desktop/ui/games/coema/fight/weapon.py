"""The Weapon tab: armed melee, and fangs and claws."""

import contextlib
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from coema_desktop.i18n import N_, _, ngettext
from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.defence import DEFENCES, Defence, blows_to_come, parry_pool
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import STRIKES
from coema_desktop.rules.coema.initiative import double_action, second_blow_refusal
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.odds.advice import best_defence
from coema_desktop.rules.coema.proposals.attacks import likely_blow, likely_defence, likely_strike
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.stage import following
from coema_desktop.ui.games.coema.fight.tab import CoemaTab, side_by_side
from coema_desktop.ui.widgets import (
    ChoiceGroup,
    Combo,
    Option,
    Stepper,
    captioned,
    holder,
    label,
    options_of,
    set_tooltip,
    with_caption,
)
from coema_desktop.words.coema.names import defence_name, strike_name, weapon_name
from coema_desktop.words.numbers import signed
from coema_desktop.words.speaker import Speaker

FANGS = ""
BEST = "★"


class WeaponTab(CoemaTab):
    title = N_("Weapon")
    hand_to_hand = True

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller)
        self._weapon = Combo(_("Weapon"))
        self._strike = ChoiceGroup(_("Strike"))
        self._defence = ChoiceGroup(_("Defence"), options_of(defence_name, DEFENCES))
        self._points = Stepper(_("Skill used"))
        self._share = Stepper(_("Parry share"))
        self._modifier = self.modifier(_("Attack mod."))
        self._defence_modifier = self.modifier(_("Defence mod."))
        self._strikes = holder(captioned(_("Strike"), self._strike, label(_("attack / damage"), "faint")))
        self._split = holder(with_caption(self._points))
        self._split.hide()
        self._shared = holder(with_caption(self._share))
        self._why_shared = label("", "faint", wrap=True)
        self._weapon.chosen.connect(self._take_weapon)
        set_tooltip(self._points, _("With a double action, what is left goes into a second attack."))
        set_tooltip(self._share, _("The parry skill is a pool for the round, shared among the attackers."))
        self._pools = QGridLayout()
        self._pools.setSpacing(4)
        self._pools.addWidget(self._split, 0, 0)
        self._pools.addWidget(self._shared, 0, 1, Qt.AlignmentFlag.AlignTop)
        self._pools.addWidget(self._why_shared, 0, 2)
        self._pools.setColumnStretch(2, 1)
        self.lay_out(
            self._weapon,
            self._strikes,
            captioned(_("Defence"), self._defence),
            self._pools,
            side_by_side(self._modifier, self._defence_modifier),
        )

    @classmethod
    def unavailable(cls, actor: Figure) -> str:
        if actor.sheet.beast or any(weapon.is_melee for weapon in actor.carried):
            return ""
        return _("{name} has no melee weapon").format(name=actor.name)

    def reset(self) -> None:
        super().reset()
        actor, options = self.actor, []
        for weapon in dict.fromkeys(weapon for weapon in actor.carried if weapon.is_melee):
            skill = actor.skill(weapon.skill)
            attack = Melee(by=actor.id, on=self.target.id, weapon=weapon.name)
            refusal = self.controller.refusal(attack) if actor.able else ""
            detail = _("skill {rank}").format(rank=skill.total)
            options.append(
                Option(weapon.name, weapon_name(weapon.name), detail, refusal, Speaker().breakdown(skill))
            )
        if actor.sheet.beast:
            options.append(Option(FANGS, _("Fangs and claws"), f"FOR {actor.characteristic('FOR').total}"))
        usable = [option.value for option in options if not option.refusal] or [o.value for o in options]
        blow = likely_blow(self.fight, actor, self.target, self.controller.habits)
        likely = blow.weapon if isinstance(blow, Melee) else FANGS if blow else next(iter(usable), None)
        self._weapon.set_options(options, likely)
        self._take_weapon()

    def _take_weapon(self) -> None:
        actor, weapon = self.actor, self.actor.sheet.known_weapons.get(self._weapon.value())
        self._strikes.setVisible(bool(weapon))
        skill = actor.skill(weapon.skill).total if weapon else 0
        held_back = actor.first_blow[1] if actor.first_blow else 0
        self._points.set_range(0, min(skill, held_back or skill))
        self._points.set_value(skill)
        if weapon and weapon.strikes:
            effects = {strike: STRIKES[strike] for strike in weapon.strikes}
            options = [
                Option(s, strike_name(s), f"{signed(e.to_hit)}/{signed(e.damage)}")
                for s, e in effects.items()
            ]
            self._strike.set_options(options, likely_strike(actor, weapon, self.controller.habits))
        defence, share = likely_defence(self.fight, actor, self.target, fangs=weapon is None)
        self._defence.set_value(defence)
        self._share.set_range(0, max(share, parry_pool(self.target)))
        self._share.set_value(share)

    def refresh(self) -> None:
        actor, target, defence = self.actor, self.target, self._defence.value()
        doubled = double_action(self.fight, actor, target) != "none"
        self._show_split(doubled and self._weapon.value() != FANGS)
        shares = defence == "parry" and target.able and actor.id not in target.parries
        self._shared.setVisible(shares)
        to_come = blows_to_come(self.fight, target, actor) if shares else 0
        kept = parry_pool(target) - self._share.value()
        self._why_shared.setVisible(bool(to_come and kept))
        why = ngettext("Keeps {points} for another foe", "Keeps {points} for {count} more foes", to_come)
        self._why_shared.setText(why.format(points=kept, count=to_come))
        self._show_defences(defence)

    def _show_split(self, shown: bool) -> None:
        """The reason for the share stands beside it when there is room, which a small screen needs."""
        if shown == self._split.isHidden():
            self._split.setVisible(shown)
            self._pools.addWidget(self._why_shared, *((1, 0, 1, 3) if shown else (0, 2, 1, 1)))

    def _show_defences(self, chosen: Defence) -> None:
        attack, worths, options = self.action(), self._worths(), []
        advised = self.controller.odds_shown and attack and len(worths) > 2 and not attack.refusal(self.fight)
        best = best_defence(self.fight, attack) if attack and advised else None
        for defence in DEFENCES:
            if defence in worths:
                worth = signed(worths[defence])
                detail, tip = (f"{BEST} {worth}", _("Best defence")) if defence == best else (worth, "")
                options.append(Option(defence, defence_name(defence), detail, tip=tip))
            else:
                reason = attack and self.controller.refusal(replace(attack, defence=defence))
                reason = reason or _("{name} can only brace").format(name=self.target.name)
                options.append(Option(defence, defence_name(defence), refusal=reason))
        self._defence.set_options(options, chosen)

    def _worths(self) -> dict[Defence, int]:
        """What each defence that is open to the target adds."""
        attack = self.action()
        if attack is None or not self.target.able:
            return {"brace": 0}
        worths = {}
        for defence in DEFENCES:
            with contextlib.suppress(Forbidden):
                worths[defence] = (
                    replace(attack, defence=defence).guard(self.fight, isinstance(attack, Rend)).adds
                )
        return worths

    def action(self) -> Melee | Rend | None:
        weapon = self._weapon.value()
        if weapon is None:
            return None
        defence = self._defence.value()
        blow = Rend(
            by=self.actor.id,
            on=self.target.id,
            aim=self.aim or "torso",
            defence=defence,
            parry_points=self._share.value(),
            modifier=self._modifier.value(),
            defence_modifier=self._defence_modifier.value(),
        )
        if weapon == FANGS:
            return blow
        return Melee(**vars(blow), weapon=weapon, strike=self._strike.value(), points=self._points.value())

    def refusal(self, action: Action) -> str:
        return super().refusal(action) or self.controller.say(
            second_blow_refusal(self.fight, self.actor, self.target)
        )

    def adopt(self, attack: Melee) -> None:
        """Takes an advised blow's weapon and strike."""
        if attack.weapon != self._weapon.value():
            self._weapon.set_value(attack.weapon)
            self._take_weapon()
        self._strike.set_value(attack.strike)

    def cycle(self, keys: str) -> None:
        super().cycle(keys)
        if keys == "W":
            names = [
                w.name for w in dict.fromkeys(self.actor.carried) if w.is_melee and self.actor.can_wield(w)
            ]
            if self.actor.sheet.beast:
                names.append(FANGS)
            self._weapon.set_value(following(names, self._weapon.value()))
            self._take_weapon()
        elif keys == "S" and (weapon := self.actor.sheet.known_weapons.get(self._weapon.value())):
            self._strike.set_value(following(list(weapon.strikes), self._strike.value()))
        elif keys == "D":
            self._defence.set_value(following(list(self._worths()), self._defence.value()))

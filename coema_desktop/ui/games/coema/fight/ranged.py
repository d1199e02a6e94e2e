"""The Throw and Shoot tabs."""

from typing import ClassVar

from coema_desktop.i18n import N_, _
from coema_desktop.rules.coema.defence import shield_refusal
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.proposals.attacks import best_missile
from coema_desktop.rules.coema.ranged import (
    SHIELD_COVER,
    Shoot,
    Throw,
    missiles_left,
)
from coema_desktop.rules.formations import USUAL_GAP
from coema_desktop.rules.last_shots import last_cover, offered_distance
from coema_desktop.rules.reach import distance, range_of
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.stage import following
from coema_desktop.ui.games.coema.fight.tab import CoemaTab, side_by_side
from coema_desktop.ui.widgets import Check, Combo, Option, Stepper, label, set_tooltip
from coema_desktop.words.coema.names import weapon_name

MOST_COVER = 30


class _RangedTab(CoemaTab):
    kind: ClassVar[type[Throw] | type[Shoot]]
    usual_distance: ClassVar[int]

    def __init__(self, controller: FightController) -> None:
        super().__init__(controller)
        self._weapon = Combo(_("Weapon"))
        self._modifier = self.modifier(_("Attack mod."))
        self._distance = Stepper(_("Metres"), 0, 9999)
        self._distance.field.setKeyboardTracking(True)  # or Enter would shoot before any warning showed
        self._cover = self.modifier(_("Cover"), least=0)
        self._shielded = Check(_("Behind the shield (+{points})").format(points=SHIELD_COVER))
        self._random = Check(_("Random part"))
        self._remark = label("", "small", "muted", wrap=True)
        self._source = label("", "faint", wrap=True)
        self._random.changed.connect(self._choose_random)
        self.lay_out(
            self._weapon,
            side_by_side(self._distance, self._cover),
            self._source,
            self._random,
            self._shielded,
            side_by_side(self._modifier),
            self._remark,
        )

    @classmethod
    def weapons(cls, actor: Figure) -> list[Weapon]:
        raise NotImplementedError

    def reset(self) -> None:
        super().reset()
        self.aim, actor = None, self.actor
        weapons = self.weapons(actor)
        best = best_missile(self.fight, actor) if self.kind is Shoot else actor.weapon_in_hand
        options = [Option(w.name, weapon_name(w.name), self._detail(w)) for w in dict.fromkeys(weapons)]
        likely = best if best in weapons else next(iter(weapons), None)
        self._weapon.set_options(options, likely and likely.name)
        log, target = self.controller.habits.log, self.target
        metres = offered_distance(log, actor, target)
        self._distance.set_value(self.usual_distance if metres is None else round(metres))
        cover = last_cover(log, target.id) if distance(actor, target) is None else target.cover
        self._cover.set_range(min(0, cover), max(MOST_COVER, cover))
        self._cover.set_value(cover)
        self._shielded.setChecked(False)

    def refresh(self) -> None:
        target = self.target
        self._random.setChecked(self.aim is None)
        self._shielded.setEnabled(bool(target.shield_bonus) and target.able)
        set_tooltip(
            self._shielded, "" if target.shield_bonus else self.controller.say(shield_refusal(target))
        )
        self._show_source()
        remark, warns = self._say()
        self._remark.setText(remark)
        self._remark.setVisible(bool(remark))
        self._remark.set_tone("accent" if warns else "muted")

    def action(self) -> Throw | Shoot | None:
        if self._weapon.value() is None:
            return None
        return self.kind(
            by=self.actor.id,
            on=self.target.id,
            weapon=self._weapon.value(),
            distance=self._distance.value(),
            aim=self.aim or "random",
            cover=self._cover.value(),
            shielded=self._shielded.isChecked(),
            modifier=self._modifier.value(),
        )

    def cycle(self, keys: str) -> None:
        super().cycle(keys)
        if keys == "W":
            names = list(dict.fromkeys(weapon.name for weapon in self.weapons(self.actor)))
            self._weapon.set_value(following(names, self._weapon.value()))
        elif keys == "S":
            self._choose_random(self.aim is not None)
        elif keys == "D" and self._shielded.isEnabled():
            self._shielded.setChecked(not self._shielded.isChecked())

    def _show_source(self) -> None:
        metres, cover = distance(self.actor, self.target), self.target.cover
        kept = (self._distance.value(), self._cover.value()) == (metres, cover)
        text = _("Both from the field") if kept else _("The field says {metres} m, cover {cover}")
        self._source.setText(text.format(metres=metres, cover=cover))
        self._source.setVisible(metres is not None)

    def _choose_random(self, random: bool) -> None:
        self.aim = None if random else "torso"

    def _detail(self, weapon: Weapon) -> str:
        skill = "thrown" if self.kind is Throw else "missile"
        return _("skill {rank}").format(rank=self.actor.skill(skill).total)

    def _say(self) -> tuple[str, bool]:
        """A line under the controls, and whether it is a warning."""
        raise NotImplementedError


class ThrowTab(_RangedTab):
    title, verb = N_("Throw"), N_("Throw!")
    kind = Throw
    usual_distance = 4

    @classmethod
    def weapons(cls, actor: Figure) -> list[Weapon]:
        return [weapon for weapon in actor.carried if weapon.throwable]

    @classmethod
    def unavailable(cls, actor: Figure) -> str:
        return "" if cls.weapons(actor) else _("{name} has nothing to throw").format(name=actor.name)

    def _say(self) -> tuple[str, bool]:
        reach = range_of(self.controller.fight, self.action())
        return _("The throw reaches only {metres} m").format(metres=reach), self._distance.value() > reach


class ShootTab(_RangedTab):
    title, verb = N_("Shot"), N_("Shoot!")
    kind = Shoot
    usual_distance = USUAL_GAP

    @classmethod
    def weapons(cls, actor: Figure) -> list[Weapon]:
        return [weapon for weapon in actor.carried if not weapon.is_melee]

    @classmethod
    def unavailable(cls, actor: Figure) -> str:
        return "" if cls.weapons(actor) else _("{name} has no missile weapon").format(name=actor.name)

    def main_text(self) -> str:
        reach = range_of(self.controller.fight, self.action())
        return _("Shoot anyway") if self._distance.value() > reach else super().main_text()

    def _say(self) -> tuple[str, bool]:
        reach = range_of(self.controller.fight, self.action())
        if self._distance.value() > reach:
            return _("Beyond {metres} m the book calls a shot harmless").format(metres=reach), True
        left = missiles_left(self.actor)
        return "" if left is None else _("Ammunition left: {count}").format(count=left), left == 0

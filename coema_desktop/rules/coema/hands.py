"""What a figure can take in hand."""

from dataclasses import dataclass
from typing import ClassVar

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.coema.character import unknown
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import Weapon, WeaponId
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.refusal import Forbidden


def usable_weapon(figure: Figure, name: str) -> Weapon:
    known = figure.sheet.known_weapons
    if name not in known:
        raise unknown("weapon", name, known)
    weapon = known[name]
    if name not in figure.sheet.weapons:
        figure.sheet.require_whole(name)
        raise Forbidden("{who} does not carry this weapon: {weapon}", who=figure.id, weapon=name)
    if figure.thrown and weapon not in figure.carried:
        raise Forbidden("{weapon}: already thrown", weapon=name)
    if not figure.arms:
        raise Forbidden("{who} has no arm left to hold a weapon", who=figure.id)
    if not figure.can_wield(weapon):
        raise Forbidden("{weapon}: it takes two sound arms", weapon=name)
    return weapon


def draw(fight: CoemaFight, figure: Figure, weapon: Weapon) -> list[Event]:
    """Whoever attacks with a weapon has it in hand afterwards, where the fight keeps track."""
    if not fight.options.track_gear or figure.weapon_in_hand == weapon:
        return []
    figure.in_hand = weapon.name
    return [event("wields", figure.id, weapon=weapon.name)]


@dataclass(frozen=True, kw_only=True)
class Wield(Action):
    """Takes a weapon in hand, picking it up if it was thrown; with none, empties the hands."""

    do: ClassVar[str] = "wield"
    by: str
    weapon: WeaponId = ""

    def prepare(self, fight: CoemaFight) -> None:
        if self.weapon:
            figure = fight[self.by].clone()
            figure.thrown = ()
            usable_weapon(figure, self.weapon)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        self.prepare(fight)
        figure = fight[self.by]
        figure.in_hand = self.weapon
        if not self.weapon:
            return Result(events=[event("empty_hands", self.by)])
        if all(weapon.name != self.weapon for weapon in figure.carried):
            place = figure.thrown.index(self.weapon)
            figure.thrown = figure.thrown[:place] + figure.thrown[place + 1 :]
        return Result(events=[event("wields", self.by, weapon=self.weapon)])

"""Writing scrolls and brewing potions: hours of work around an ordinary casting."""

from dataclasses import dataclass, replace
from typing import ClassVar

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.breakdown import add_up
from coema_desktop.rules.coema.campaign.loot import packed
from coema_desktop.rules.coema.casting import Casting, known_spell, prepare_casting
from coema_desktop.rules.coema.checks import DIFFICULTIES, outcome_of, skill_roll
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.spells import SpellDifficulty, SpellId, spell_power
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor

DOSES_FROM = tuple(DIFFICULTIES[name] for name in ("normal", "hard", "very_hard", "insane"))
QUICKEST_BREW, SLOWEST_BREW = 2, 10  # hours


def doses(total: int) -> int:
    return sum(total >= least for least in DOSES_FROM)


def brewing_hours(total: int) -> int:
    return max(QUICKEST_BREW, min(SLOWEST_BREW, SLOWEST_BREW - (total - DOSES_FROM[0])))


@dataclass(frozen=True, kw_only=True)
class Craft(Action):
    by: str
    spell: SpellId
    difficulty: SpellDifficulty | None = None
    name: str = ""  # of what is made
    modifier: int = 0
    control_modifier: int = 0

    def prepare(self, fight: CoemaFight) -> Casting:
        mage = actor(fight, self.by)
        if fight.round:
            raise Forbidden("This is hours of work: it cannot be done in a fight")
        difficulty = known_spell(mage, self.spell, self.difficulty)[1]
        return prepare_casting(mage, difficulty, 0, self.modifier, self.control_modifier)

    def _cast(self, fight: CoemaFight, dice: Dice) -> tuple[Result, Item]:
        casting = self.prepare(fight)
        result, attempt = casting.play(fight, dice)
        result.subject = f"spell:{self.spell}"
        name, margin = self.name or self.spell, max(0, attempt.margin)
        return result, Item(name, spell=self.spell, difficulty=casting.difficulty, margin=margin)


@dataclass(frozen=True, kw_only=True)
class WriteScroll(Craft):
    do: ClassVar[str] = "write_scroll"

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        hours = spell_power(self.prepare(fight).difficulty)
        result, made = self._cast(fight, dice)
        if result.outcome == "success":
            fight[self.by].sheet = packed(fight[self.by].sheet, replace(made, kind="scroll"))
        code = "scroll_written" if result.outcome == "success" else "scroll_spoiled"
        result.events.append(event(code, self.by, spell=self.spell, hours=hours))
        return result


@dataclass(frozen=True, kw_only=True)
class BrewPotion(Craft):
    """The casting comes first: a mage who fails it, or faints, never gets to the check."""

    do: ClassVar[str] = "brew_potion"
    brewing_modifier: int = 0

    def prepare(self, fight: CoemaFight) -> Casting:
        casting = super().prepare(fight)
        if fight[self.by].sheet.rank("potions").total <= 0:
            raise Forbidden("{who} has no rank in potion making", who=self.by)
        return casting

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        result, made = self._cast(fight, dice)
        mage = fight[self.by]
        if result.outcome != "success" or not mage.able:
            result.outcome = "failure" if result.outcome == "success" else result.outcome
            result.events.append(event("brew_unmade", self.by))
            return result
        skill = mage.skill_term("potions")
        bonus = add_up(skill, *mage.circumstances("all", self.brewing_modifier))
        roll = skill_roll(dice, self.by, "brew", bonus, skill.amount, DOSES_FROM[0])
        result.rolls.append(roll)
        result.outcome, hours = outcome_of(roll), brewing_hours(roll.total)
        if result.outcome == "success":
            count = doses(roll.total)
            mage.sheet = packed(mage.sheet, replace(made, kind="potion", count=count))
            result.events.append(event("potion_brewed", self.by, spell=self.spell, doses=count, hours=hours))
        else:
            result.events.append(event("brew_spoiled", self.by, hours=hours))
        return result

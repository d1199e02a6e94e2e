"""Words for correcting the log: an action in one line, and the names of its keys."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from coema_desktop.i18n import N_
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played
from coema_desktop.words.common import scope_name, side_name, stance_name
from coema_desktop.words.game import words_of
from coema_desktop.words.log import MARKS, describe
from coema_desktop.words.naming import Choices, Names, all_of, dotted

# A key that has no name here is not offered for correction.
key_name = Names(
    by=N_("Who acts"),
    on=N_("Target"),
    weapon=N_("Weapon"),
    spell=N_("Spell"),
    skill=N_("Skill"),
    characteristic=N_("Characteristic"),
    primary=N_("Primary"),
    secondary=N_("Secondary"),
    kind=N_("Kind"),
    name=N_("Name"),
    text=N_("Text"),
    strike=N_("Strike"),
    distance=N_("Metres"),
    metres=N_("Metres"),
    at=N_("Position"),
    cover=N_("Cover"),
    aim=N_("Aim"),
    part=N_("Part"),
    points=N_("Points"),
    difficulty=N_("Difficulty"),
    against=N_("The target rolls"),
    defence=N_("Defence"),
    parry_points=N_("Parry points"),
    defence_skill=N_("Their skill"),
    item=N_("Item"),
    defence_item=N_("Their item"),
    level=N_("Level"),
    rounds=N_("Rounds"),
    turns=N_("Turns"),
    rounds_skipped=N_("Rounds skipped"),
    scope=N_("Applies to"),
    status=N_("State"),
    stance=N_("State"),
    side=N_("Side"),
    mark=N_("Condition"),
    effect=N_("Effect"),
    intent=N_("Intent"),
    footwork=N_("Footwork"),
    phase=N_("Phase"),
    activity=N_("Activity"),
    position=N_("Position"),
    cell=N_("Result in the book"),
    element=N_("Element"),
    duty=N_("Duty"),
    heals=N_("Points healed"),
    protector=N_("Protector"),
    share=N_("The protector’s share"),
    before=N_("Just before"),
    damage=N_("Damage"),
    hits=N_("Hits"),
    stunned=N_("Rounds stunned"),
    no_parry=N_("Rounds with no parry"),
    must_parry=N_("Rounds of forced parry"),
    parry_penalty=N_("Penalty to parry"),
    bleeding=N_("Bleeding"),
    penalty=N_("Penalty"),
    penalty_rounds=N_("Rounds of penalty"),
    bonus=N_("Bonus"),
    bonus_rounds=N_("Rounds of bonus"),
    dies_in=N_("Dies in, rounds"),
    down=N_("Knocks down"),
    dead=N_("Kills"),
    critical_type=N_("Type of critical"),
    alternative=N_("Which applies"),
    type=N_("Damage type"),
    ignores_defence=N_("Ignores defence"),
    supernatural=N_("Power, no target"),
    technique=N_("Technique"),
    prose=N_("Words for the chat"),
    modifier=N_("Modifier"),
    defence_modifier=N_("Defence mod."),
    control_modifier=N_("Control modifier"),
    brewing_modifier=N_("Brewing modifier"),
    critical=N_("Critical"),
    modifiers=N_("Modifiers"),
    parries=N_("Parries"),
    declared=N_("Declarations"),
    heal=N_("Points healed"),
    shielded=N_("Behind the shield"),
    escape=N_("Tries to break free"),
    unskilled=N_("In place of a skill"),
    resist_poison=N_("Resists the poison"),
    surprise=N_("By surprise"),
    surprised=N_("By surprise"),
    sustain=N_("Keeps the power up"),
    ranged=N_("From afar"),
    leaves=N_("Leaves the fight"),
    power=N_("Power attack"),
    second=N_("Second weapon"),
    free=N_("Free attack"),
    sight=N_("It depends on sight"),
    complex=N_("A complex skill"),
    thresholds=N_("It lowers thresholds instead"),
    hidden=N_("Hidden"),
    public=N_("The players read it too"),
    secret=N_("Secret"),
)


_SHARED: Choices = {
    "scope": all_of(scope_name),
    "side": all_of(side_name),
    "stance": all_of(stance_name.but(fighting=N_("Fighting"))),
}
_OF_THE_TARGET = ("aim", "part", "against", "defence_skill", "defence_item")


def value_names(fight: AnyFight, by: str, on: tuple[str, ...], key: str) -> Mapping[Any, str]:
    """What one key of an action can hold, by name. Nothing, if it is a number or free text."""
    choices = _SHARED.get(key) or words_of(fight.system.id).choices.get(key)
    ids = (*(on if key in _OF_THE_TARGET else ()), by, *on)
    owner = next((fight[id] for id in (*ids, *fight.combatants) if id in fight.combatants), None)
    return choices(owner.sheet) if choices and owner else {}


def is_cancelled(played: Played) -> bool:
    return any(event.code == "cancelled" for event in played.result.events)


def gist(played: Played, fight: AnyFight) -> str:
    """Which action it is."""
    card = describe(played, fight)
    return dotted(card.title, card.subject) or next((each.text for each in card.remarks if each.text), "—")


def verdict(played: Played, fight: AnyFight) -> str:
    """What came of it."""
    events = [event for event in played.result.events if event.code not in MARKS]
    card = describe(played._replace(result=replace(played.result, events=events)), fight)
    totals = " / ".join(each.total for each in card.sums if each.total)
    badges = ", ".join(each.badge for each in card.remarks if each.badge)
    if card.title:
        return dotted(badges, totals) or "; ".join(each.text for each in card.remarks)
    return "; ".join(map(str, card.remarks))

"""What a file says that an action did. No rule vouches for it, so it is tried out before it is stored."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from coema_desktop.errors import UserError
from coema_desktop.formats.actions import Step
from coema_desktop.formats.documents import checked
from coema_desktop.formats.place import Place
from coema_desktop.formats.state import State
from coema_desktop.i18n import _
from coema_desktop.rules.fight import AnyFight, Combatant, Condition
from coema_desktop.rules.master import Afflict
from coema_desktop.rules.referee import play_script
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.words.log import describe


def as_recorded(before: State, step: Step, place: Place) -> State:
    assert step.recorded and step.change is not None
    fight = before.changed(step.change, place / "change").fight
    changed = [each for id, each in fight.combatants.items() if each is not before.fight.combatants.get(id)]
    try:
        describe(step.recorded, fight)
        if all(map(_fits_its_sheet, changed)) or _follows_the_rules(before.fight, step, changed):
            return State.of(fight, before)
    except (UserError, Forbidden, LookupError, ValueError, TypeError, ArithmeticError):
        pass
    raise place.error(_("its “result” or “change” makes no sense: remove both, and it is played again"))


def keep_old_deadline(fight: AnyFight, action: Afflict, recorded: Iterable[Condition]) -> None:
    """A condition that was stored with no place in the order still ends when it would have."""
    if old := next((c for c in recorded if c.name == action.name and c.until and not c.place), None):
        combatant = fight[action.on]
        combatant.conditions = tuple(
            replace(c, until=old.until, place=None) if c.name == old.name and c.place else c
            for c in combatant.conditions
        )


def _fits_its_sheet(combatant: Combatant[Any]) -> bool:
    """No wound deeper than its part, no weapon in hand that it does not own."""
    twin = combatant.clone()
    twin.take_sheet(checked(combatant.present_sheet()))
    if getattr(combatant.sheet, "lasting", ()):  # an old change knows nothing of these, and may replace them
        twin.sheet, twin.conditions = combatant.sheet, combatant.conditions
    return twin == combatant


def _follows_the_rules(before: AnyFight, step: Step, changed: list[Combatant[Any]]) -> bool:
    fight = before.clone()
    play_script(fight, step.action, step.dice)
    return all(fight[each.id] == each for each in changed)

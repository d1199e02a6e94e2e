"""Finds each die of an action among those that it had when it was first played."""

import contextlib
from collections.abc import Mapping

from coema_desktop.play.rolling import Faces
from coema_desktop.rules.action import Action
from coema_desktop.rules.cup import Ask, Die
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played, play
from coema_desktop.rules.refusal import Forbidden


def old_faces(fight: AnyFight, action: Action, old: Played, given: Mapping[Ask, Die]) -> Faces:
    """A die keeps its face when only its name has changed, as when a cut becomes a thrust."""
    had = {throw.ask: throw.die for throw in old.throws}
    faces = had | dict(given)
    heirs = {old.action.actor_id: action.actor_id} | dict(
        zip(old.action.target_ids, action.target_ids, strict=False)
    )
    while had:
        asked = _asked(fight, action, faces)
        spare = [ask for ask in had if ask not in asked]
        pairs = ((new, was) for new in asked if new not in faces for was in spare)
        match = next((pair for pair in pairs if _stands_for(fight, *pair, heirs)), None)
        if match is None:
            break
        new, was = match
        die = had.pop(was)
        faces[new] = die if new.roller == was.roller else Die(die.roll)  # luck is its roller's own
    return faces


def _stands_for(fight: AnyFight, new: Ask, was: Ask, heirs: Mapping[str, str]) -> bool:
    lucky = fight.system.allows_luck
    alike = new.sides == was.sides and lucky(new.purpose) == lucky(was.purpose)
    return alike and new.roller in (was.roller, heirs.get(was.roller))


def _asked(fight: AnyFight, action: Action, faces: Faces) -> list[Ask]:
    """An unknown die shows a middling face, which neither fumbles nor rolls on."""
    asked = []

    def source(ask: Ask) -> Die:
        asked.append(ask)
        return faces.get(ask, Die((ask.sides + 1) // 2))

    with contextlib.suppress(Forbidden):
        play(fight.clone(), action, source)
    return asked

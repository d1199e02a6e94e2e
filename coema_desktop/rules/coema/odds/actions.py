"""The short ways to an action's odds. An action that has none is played whole for each fall of the dice."""

from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.effects import Release
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.odds.plans import hits
from coema_desktop.rules.coema.odds.spells import cast_endings, release_endings
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.ranged import Missile
from coema_desktop.rules.coema.unarmed import Grapple, Punch
from coema_desktop.rules.odds import Budget, Ending, Odds, grouped, played_odds


def action_odds(fight: CoemaFight, action: Action) -> Odds:
    if isinstance(action, Melee | Rend | Punch | Grapple | Missile):
        return Odds.of(grouped(hits(action.prepare(fight)), lambda hit: Ending(hit.outcome, hit.damage)))
    if isinstance(action, Cast):
        return Odds.of(cast_endings(fight, *action.prepare(fight)))
    # A spell let loose with no casting roll may have as many targets as any other.
    if isinstance(release := action.prepare(fight), Release) and len(release.targets) > 1:
        return Odds.of(release_endings(fight, release, 0, Budget()))
    return played_odds(fight, action)

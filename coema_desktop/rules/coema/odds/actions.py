"""The short ways to an action's odds. An action that has none is played whole for each fall of the dice."""

from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.casting import Cast
from coema_desktop.rules.coema.magic.using import ReadScroll, usable_items
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.odds.plans import hits
from coema_desktop.rules.coema.odds.spells import cast_endings, release_endings
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.ranged import Missile
from coema_desktop.rules.coema.unarmed import Grapple, Punch
from coema_desktop.rules.odds import Budget, Ending, Odds, grouped, played_odds

PLAYING_COST = 12  # some actions write a new sheet


def action_odds(fight: CoemaFight, action: Action) -> Odds:
    if isinstance(action, Melee | Rend | Punch | Grapple | Missile):
        return Odds.of(grouped(hits(action.prepare(fight)), lambda hit: Ending(hit.outcome, hit.damage)))
    if isinstance(action, Cast):
        return Odds.of(cast_endings(fight, *action.prepare(fight)))
    if isinstance(action, ReadScroll):
        release, scroll = action.prepare(fight), usable_items(fight[action.by])[action.item]
        return Odds.of(release_endings(fight, release, scroll.margin, Budget()))
    return played_odds(fight, action, PLAYING_COST)

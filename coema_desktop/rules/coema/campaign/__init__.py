"""Between fights: the aftermath, rest and advancement."""

from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.campaign.aftermath import EndFight

# Time and adventures are actions too, but no fight takes them.
ACTIONS: tuple[type[Action], ...] = (EndFight,)

"""Between fights: the aftermath, rest and advancement."""

from coema_desktop.rules.action import Action

ACTIONS: tuple[type[Action], ...] = ()

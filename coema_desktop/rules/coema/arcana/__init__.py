"""Magic beyond casting: realms, scrolls, potions, magic items and elementals."""

from coema_desktop.rules.action import Action

ACTIONS: tuple[type[Action], ...] = ()

"""The messages of `coema breakage`."""

from coema_desktop.i18n import N_

METRES = N_("the height of a fall")
DAMAGE = N_("the raw damage; for an area effect, its maximum")
SOFT = N_("the bonus for falling on soft ground")
PLANE = N_("the attack comes from an inner plane")
SIZE = N_("the size of whoever dealt a critical hit")
MODIFIER = N_("the critical’s or the effect’s own modifier")
MISSING = N_("“{event}” needs {option}")

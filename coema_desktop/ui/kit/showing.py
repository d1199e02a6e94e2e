"""One click that puts something on the players' screen."""

import base64

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play import characters
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.kit.tv import Showing


def show_portrait(host: Host, id: int) -> None:
    """Without the name, which may be a secret."""
    from coema_desktop.play import pictures  # not before the first sheet is painted

    try:
        data = base64.b64decode(characters.load(host.desk, id).portrait)
    except ValueError:
        raise UserError(_("this picture is damaged, or was cut short")) from None
    host.tv.show(Showing("picture", picture=pictures.add(host.desk, data).id))

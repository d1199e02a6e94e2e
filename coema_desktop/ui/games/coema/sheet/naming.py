"""Names for what a player makes up."""

from collections.abc import Callable, Iterable

from coema_desktop.errors import UserError
from coema_desktop.formats.scalars import clean_text, fold
from coema_desktop.i18n import _


def new_name(typed: str, known: Iterable[str], name_of: Callable[[str], str]) -> str:
    """Refuses one that a file or a reader could take for something else."""
    name = clean_text(typed)
    if any(fold(name) in (fold(id), fold(name_of(id))) for id in known):
        raise UserError(_("“{name}” exists already. Choose it, or use another name.").format(name=name))
    return name

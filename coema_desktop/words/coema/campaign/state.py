"""How a character stands, in a line."""

from coema_desktop.i18n import _
from coema_desktop.rules.coema.campaign.rest import is_asleep
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.words.coema.names import short_skill_name, status_name
from coema_desktop.words.naming import dotted


def status_text(figure: Figure) -> str:
    """Nothing for the able."""
    if figure.status == "unconscious" and figure.wakes_in:
        return _("Out for {minutes} min").format(minutes=-(-figure.wakes_in // 60))
    if is_asleep(figure):
        return _("Asleep")
    return "" if figure.status == "able" else status_name(figure.status)


def needs(figure: Figure) -> str:
    """What rest could mend."""
    whole = sum(figure.sheet.hit_points.values())
    left = whole - sum(figure.wounds.values())
    facts = [_("{points} of {maximum} HP").format(points=left, maximum=whole)] if figure.wounds else []
    facts += [
        f"{name} {figure.undrained(name)}/{figure.sheet.characteristics[name]}" for name in figure.drain
    ]
    return dotted(status_text(figure), *facts) or _("Nothing to recover")


def marks_text(sheet: Character) -> str:
    return " · ".join(f"{short_skill_name(name)} × {count}" for name, count in sheet.marks.items() if count)

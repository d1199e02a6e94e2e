"""The lines of history that every game has."""

from datetime import date

from coema_desktop.i18n import _, language
from coema_desktop.rules.history import Deed
from coema_desktop.words.speaker import Speaker


def common_deed_text(deed: Deed, speaker: Speaker) -> str:
    """A code from a later version is shown as it is."""
    old, new = (str(deed.details.get(key, "?")) for key in ("old", "new"))
    if deed.code == "note":
        return str(deed.details.get("text", "?"))
    if deed.code == "gold_by_hand":
        if language() == "it":
            old, new = old.replace(".", ","), new.replace(".", ",")
        return _("Changed by hand: gold coins from {old} to {new}").format(old=old, new=new)
    if deed.code == "number_by_hand":
        name = speaker.source(str(deed.details.get("of", "?")))
        return _("Changed by hand: {skill} from {old} to {new}").format(skill=name, old=old, new=new)
    return " · ".join(map(str, (deed.code, *deed.details.values())))


def deed_date(deed: Deed) -> str:
    try:
        day = date.fromisoformat(deed.date)
    except ValueError:
        return deed.date
    return day.strftime("%d/%m/%Y") if language() == "it" else day.isoformat()

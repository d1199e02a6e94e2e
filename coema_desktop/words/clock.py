"""The time of the story."""

from coema_desktop.i18n import _


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    parts = [_("{hours} h").format(hours=hours)] if hours else []
    if rest or not hours:
        parts.append(_("{minutes} min").format(minutes=rest))
    return " ".join(parts)


def time_of(day: int, minutes: int) -> str:
    if minutes:
        return _("Day {day}, {time} since waking").format(day=day, time=duration(minutes))
    return _("Day {day}").format(day=day)

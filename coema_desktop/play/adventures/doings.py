"""The diary's lines for loot and for a rest, in any game."""

from collections.abc import Iterable, Iterator, Mapping

from coema_desktop.formats.adventures import Line
from coema_desktop.i18n import _, ngettext
from coema_desktop.rules.action import Event
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.passing_time import PassingTime
from coema_desktop.words.clock import duration
from coema_desktop.words.numbers import number
from coema_desktop.words.speaker import Speaker


def by_name(company: AnyFight, things: Iterable[tuple[str, str]]) -> str:
    """“Ilaria: Rope, Sword; Tancredi: Torch”."""
    lists: dict[str, list[str]] = {}
    for who, thing in things:
        lists.setdefault(who, []).append(thing)
    return "; ".join(f"{company.name_of(who)}: {', '.join(listed)}" for who, listed in lists.items())


def loot_line(company: AnyFight, events: list[Event], own: Mapping[str, str] | None = None) -> Line:
    """`own` has a template for each of a game's further ways of taking things, by its event."""
    taken = {"takes_item": "{named} × {count}", "finds_item": "{thing} × {count}", **(own or {})}
    return Line(_("Loot"), by_name(company, _loot(Speaker(company), events, taken)), "loot")


def _loot(speaker: Speaker, events: list[Event], taken: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Who got what. Whose it was is left out, since the players may never have seen them."""
    gold: dict[str, float] = {}
    for code, who, details in events:
        if code in ("takes_gold", "finds_gold"):
            gold[who] = gold.get(who, 0) + float(details["count"])
        elif code in taken:
            yield who, speaker.fill(taken[code], details).removesuffix(" × 1")
    for who, coins in gold.items():
        told = ngettext("{count} gold coin", "{count} gold coins", round(coins))
        yield who, told.format(count=number(coins))


def rest_line(time: PassingTime, healing: Iterable[Event], company: AnyFight) -> Line:
    """Each event of `healing` has its `points`."""
    healed: dict[str, int] = {}
    for event in healing:
        healed[event.who] = healed.get(event.who, 0) + int(event.details["points"])
    details = [
        _("{name} +{points} HP").format(name=company.name_of(id), points=n) for id, n in healed.items()
    ]
    details += (_("{name} keeps watch").format(name=company.name_of(id)) for id in time.watch if time.nights)
    title = _("A rest of {time}").format(time=duration(time.minutes))
    if time.nights:
        title = ngettext("{count} night’s rest", "{count} nights’ rest", time.nights).format(
            count=time.nights
        )
    return Line(title, "; ".join(details), "rest")

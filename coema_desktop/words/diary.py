"""The diary's sentences about any game's fights, and its dates."""

from collections.abc import Iterable
from datetime import date
from typing import Any, Literal

from coema_desktop.i18n import _, language, ngettext, pgettext
from coema_desktop.rules.fight import PARTY, AnyFight, Combatant
from coema_desktop.words.goods import gear_name

MOST_NAMED = 8


def day_text(day: str, with_year: bool = False) -> str:
    """“18 December”, with the year unless it is this one."""
    try:
        parsed = date.fromisoformat(day)
    except ValueError:
        return day
    from babel.dates import format_date  # not at start-up

    pattern = "d MMMM y" if with_year or parsed.year != date.today().year else "d MMMM"
    return format_date(parsed, pattern, language())


def outcome(fight: AnyFight) -> Literal["won", "lost", "broken_off"]:
    """As the players see it: a foe who never showed itself does not spoil their victory."""
    secret = unseen(fight)
    standing = {each.side == PARTY for id, each in fight.combatants.items() if each.able and id not in secret}
    return "won" if standing == {True} else "lost" if True not in standing else "broken_off"


def outcome_name(fight: AnyFight) -> str:
    return {
        "won": pgettext("fight", "won"),
        "lost": pgettext("fight", "lost"),
        "broken_off": pgettext("fight", "broken off"),
    }[outcome(fight)]


def unseen(fight: AnyFight) -> set[str]:
    return {id for id in fight.out_of_sight() if fight[id].side != PARTY}


def fight_text(name: str, fight: AnyFight) -> str:
    rounds = max(1, fight.round)
    told = {
        "won": ngettext("{name}: won in {count} round", "{name}: won in {count} rounds", rounds),
        "lost": ngettext("{name}: lost in {count} round", "{name}: lost in {count} rounds", rounds),
        "broken_off": ngettext(
            "{name}: broken off after {count} round", "{name}: broken off after {count} rounds", rounds
        ),
    }
    return told[outcome(fight)].format(name=name, count=rounds)


def fates(combatants: Iterable[Combatant[Any]]) -> str:
    """“killed: Wolf; fled: Ugolino”."""
    groups: dict[str, list[str]] = {}
    for each in combatants:
        if fate := _fate(each):
            groups.setdefault(fate, []).append(each.name)
    return "; ".join(fate.format(names=some_names(names)) for fate, names in groups.items())


def _fate(combatant: Combatant[Any]) -> str:
    sheet = combatant.present_sheet()
    if not combatant.in_fight and not sheet.is_dead:
        return _("fled: {names}") if combatant.stance == "fled" else _("surrendered: {names}")
    if not combatant.able:
        return _("killed: {names}") if sheet.is_dead else _("brought down: {names}")
    return _("the worse for it: {names}") if combatant.side == PARTY and sheet != sheet.healed() else ""


def some_names(names: list[str]) -> str:
    return ", ".join(names[:MOST_NAMED]) + (f" (+{len(names) - MOST_NAMED})" if names[MOST_NAMED:] else "")


def treasure_name(kind: str, name: str, gear: str = "") -> str:
    return name or (_("Gold coins") if kind == "gold" else gear_name(gear) if gear else _("Item"))

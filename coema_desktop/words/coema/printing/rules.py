"""CoeMa's rules in the few words that a sheet has room for."""

from collections.abc import Callable

from coema_desktop.i18n import _, ngettext
from coema_desktop.rules.coema.checks import DIFFICULTIES
from coema_desktop.rules.coema.skills import Tag
from coema_desktop.rules.coema.wounds import WOUND_TABLE, table_points
from coema_desktop.words.coema.names import difficulty_name, tag_name
from coema_desktop.words.numbers import signed


def tag_letter(tag: Tag) -> str:
    return tag_name(tag)[0]


def hurt_effects(named: Callable[[Tag], str] = tag_letter) -> list[tuple[str, str]]:
    arms, legs, movement = named("arms"), named("legs"), named("movement")
    return [
        (_("Head"), _("skills × ½, spells × ⅓")),
        (_("Arm"), _("skills {tag} × ½").format(tag=arms)),
        (_("Torso"), _("skills {tag} × ⅔").format(tag=movement)),
        (_("Leg"), _("skills {tag} and PRO × ½").format(tag=legs)),
    ]


def wound_table() -> list[tuple[str, str]]:
    further = signed(table_points(len(WOUND_TABLE) + 1) - WOUND_TABLE[-1])
    return [*((str(n), str(points)) for n, points in enumerate(WOUND_TABLE, 1)), (_("beyond"), further)]


def difficulties() -> str:
    steps = " · ".join(f"{value} {difficulty_name(name).lower()}" for name, value in DIFFICULTIES.items())
    return _("Checks") + f": {steps}"


def rounds(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=count)

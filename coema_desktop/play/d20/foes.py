"""Foes for the opposed d20 game, of our own making."""

from coema_desktop.i18n import _
from coema_desktop.rules.d20.character import CHARACTERISTICS, Characteristic, D20Sheet, Item, Skill
from coema_desktop.words.freeform.foes import thing_name


def foes() -> dict[str, D20Sheet]:
    """Hit points, armour, the characteristics in their order, skills, weapons with their bonus, and gold."""
    brawling, fencing, shooting = _("Brawling"), _("Fencing"), _("Marksmanship")
    stealth, alertness, hunting = _("Stealth"), _("Alertness"), _("Hunting")
    return {
        "pickpocket": _foe(14, 0, (3, 8, 3, 5, 5, 2), {stealth: (4, "speed")}, {"dagger": 1}, 6),
        "thug": _foe(22, 0, (6, 4, 6, 3, 2, 2), {brawling: (1, "power")}, {"club": 1}, 3),
        "watchman": _foe(24, 2, (6, 4, 6, 5, 4, 3), {alertness: (2, "aim")}, {"spear": 2}, 4),
        "duellist": _foe(28, 1, (7, 9, 5, 5, 7, 3), {fencing: (4, "power")}, {"rapier": 2}, 20),
        "veteran": _foe(36, 3, (8, 5, 8, 5, 4, 3), {fencing: (3, "power")}, {"sword": 2}, 12),
        "sniper": _foe(20, 0, (4, 6, 4, 9, 3, 3), {shooting: (4, "aim")}, {"crossbow": 2}, 10),
        "cultist": _foe(16, 0, (4, 4, 4, 3, 3, 6), {_("Curses"): (1, "soul")}, {"dagger": 1}, 2),
        "warlock": _foe(26, 0, (3, 5, 5, 5, 6, 10), {_("Pyrokinesis"): (4, "soul")}, {"staff": 1}, 30),
        "warlord": _foe(55, 4, (10, 6, 9, 5, 7, 4), {fencing: (4, "power")}, {"greatsword": 3}, 60),
        "hound": _foe(14, 0, (5, 8, 4, 3, 2, 1), {hunting: (2, "speed")}, {"bite": 1}),
        "bear": _foe(44, 2, (11, 4, 10, 2, 3, 1), {brawling: (2, "power")}, {"claws": 2}),
        "ghoul": _foe(26, 1, (7, 6, 7, 2, 1, 3), {stealth: (2, "speed")}, {"claws": 2}),
        "wraith": _foe(24, 3, (2, 9, 4, 4, 2, 10), {_("Curses"): (3, "soul")}, {}),
        "golem": _foe(60, 5, (12, 1, 12, 1, 1, 1), {}, {"fists": 2}),
    }


def _foe(
    hp: int,
    armour: int,
    scores: tuple[int, ...],
    skills: dict[str, tuple[int, Characteristic]],
    weapons: dict[str, int],
    gold: int = 0,
) -> D20Sheet:
    return D20Sheet(
        name="",
        hp=hp,
        armour=armour,
        characteristics=dict(zip(CHARACTERISTICS, scores, strict=True)),
        skills={name: Skill(rank=rank, characteristic=by) for name, (rank, by) in skills.items()},
        carried=tuple(Item(name=thing_name(id), bonus=bonus, weapon=True) for id, bonus in weapons.items()),
        gold=gold,
    )

"""Sample duellists for the opposed d20 game, of our own making."""

from coema_desktop.i18n import _, pgettext
from coema_desktop.rules.d20.character import CHARACTERISTICS, Characteristic, D20Sheet, Item, Skill


def title() -> str:
    return _("The back alley")


def heroes() -> dict[str, D20Sheet]:
    fencer = D20Sheet(
        name="Selvaggia",
        hp=30,
        armour=1,
        characteristics=_scores(7, 8, 5, 5, 6, 3),
        skills={_("Fencing"): Skill(rank=3), _("Acrobatics"): Skill(rank=2, characteristic="speed")},
        carried=(Item(name=_("Rapier"), bonus=2, weapon=True), Item(name=_("Rope"))),
        inventory=(Item(name=_("Lantern")),),
    )
    sorcerer = D20Sheet(
        name="Ottavio",
        hp=24,
        characteristics=_scores(4, 5, 5, 6, 5, 9),
        skills={_("Pyrokinesis"): Skill(rank=3, characteristic="soul")},
        carried=(Item(name=_("Staff"), bonus=1, weapon=True),),
    )
    return {"selvaggia": fencer, "ottavio": sorcerer}


def foes() -> dict[str, D20Sheet]:
    brute = D20Sheet(
        name=pgettext("creature", "Brute"),
        kind="npc",
        hp=32,
        armour=1,
        characteristics=_scores(8, 4, 7, 3, 2, 2),
        skills={_("Brawling"): Skill(rank=2)},
    )
    bandit = D20Sheet(
        name=pgettext("creature", "Bandit"),
        kind="npc",
        hp=20,
        characteristics=_scores(5, 6, 4, 6, 4, 3),
        skills={_("Knife throwing"): Skill(rank=2, characteristic="aim")},
        carried=(Item(name=_("Dagger"), bonus=1, weapon=True),),
    )
    return {"brute": brute, "bandit": bandit}


def _scores(*values: int) -> dict[Characteristic, int]:
    return dict(zip(CHARACTERISTICS, values, strict=True))

"""Characters that the printing tests and the benchmark share."""

import io
import random
from dataclasses import replace
from pathlib import Path

from PIL import Image

from coema_desktop.formats.portrait import portrait_from
from coema_desktop.formats.reading import read_file
from coema_desktop.play.replay import replay
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character, Profession, Profile, Reputation
from coema_desktop.rules.coema.creation import POINTS
from coema_desktop.rules.coema.gear import WEAPONS
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.skills import GROUPS, SKILLS
from coema_desktop.rules.coema.spells import RING, SPELLS, STARTING_SPELLS

CASES = Path(__file__).parent.parent / "cases"

DIPER = Character(
    name="SiR Diper",
    characteristics={"FOR": 7, "COS": 8, "PRO": 8, "INT": 6, "VOL": 8},
    profile=Profile("Umano", "Alto, barba corta, naso rotto", "Leale e testardo", 182, 80),
    profession=Profession("Sicario", ("blades:sword", "lockpicking", "stealth")),
    skills={"blades:sword": 9, "thrown": 6, "lockpicking": 6, "climbing": 4, "missile": 3, "stealth": 4},
    weapons=("sword", "dagger", "bow"),
    armour={"head": "metal", "torso": "leather", "left_leg": "leather", "right_leg": "leather"},
    shield="wood",
    items=(Item("Corda", 1.5), Item("Torcia", 0.4, 2)),
    gold=6,
)
WOUNDED = replace(
    DIPER,
    wounds={"left_leg": 3, "torso": 1, "left_arm": 5},
    drain={"VOL": 2},
    shield_damage=2,
    marks={"stealth": 2},
    reserve=7,
    luck=5,
)
MAGE = Character(
    name="Ilaria dell’Alba",
    characteristics={"FOR": 5, "COS": 6, "PRO": 7, "INT": 9, "VOL": 10},
    profession=Profession("Apprendista", ("spellcasting", "herbalism", "languages")),
    skills={"spellcasting": 8, "herbalism": 4, "potions": 4, "blunt:staff": 5, "oratory": 6},
    weapons=("staff", "dagger"),
    realms=("air",),
    spells=("fog", "shock"),
    items=(Item("Fiala", 0.1, kind="potion", spell="healing"),),
    gold=3,
    notes="Teme l’acqua più del fuoco.",
)
HOARDER = replace(
    DIPER,
    name="Łucja Ж. Ωμέγα",
    weapons=tuple(WEAPONS)[:9],
    items=tuple(Item(f"Oggetto{n:02}" + " molto lungo" * (n % 7 == 0) * 6, 0.8) for n in range(40)),
    realms=(*RING, "light"),
    spells=tuple(SPELLS),
    reputation=(Reputation("Nani del Nord", -3, "Ha rubato la birra del re"),),
    notes=" ".join(f"parola{n:03}" for n in range(600)),
)
WOLF = Character(
    name="Lupo",
    kind="npc",
    beast=True,
    characteristics={"FOR": 6, "COS": 5, "PRO": 9, "INT": 3, "VOL": 4},
    skills={"tracking": 8},
)


def a_portrait():
    picture = io.BytesIO()
    Image.radial_gradient("L").resize((300, 400)).save(picture, "PNG")
    return portrait_from(picture.getvalue())


def random_character(seed):
    """Legal, but often lopsided."""
    chance = random.Random(seed)
    cuts = [0, *sorted(chance.sample(range(1, POINTS), len(CHARACTERISTICS) - 1)), POINTS]
    values = {name: cuts[index + 1] - cuts[index] for index, name in enumerate(CHARACTERISTICS)}
    realm = chance.choice([None, *RING])
    bare = Character(name=f"Eroe {seed}", characteristics=values)
    skills = {}
    for group in GROUPS:
        names = chance.sample([name for name, skill in SKILLS.items() if skill.group == group], 3)
        for name in chance.choices(names, k=bare.budget(group)):
            skills[name] = skills.get(name, 0) + 1
    return replace(
        bare,
        skills=skills,
        profession=Profession("Viandante", tuple(chance.sample(list(SKILLS), 3))),
        weapons=tuple(chance.sample(list(WEAPONS), chance.randint(0, 4))),
        armour={part: chance.choice(["leather", "metal"]) for part in PARTS if chance.random() < 0.5},
        shield=chance.choice([None, "wood", "iron"]),
        items=tuple(Item(f"Cosa{n}", chance.randint(0, 30) / 10) for n in range(chance.randint(0, 8))),
        realms=(realm,) if realm else (),
        spells=STARTING_SPELLS[realm] if realm else (),
        wounds={part: chance.randint(0, points - 1) for part, points in bare.hit_points.items()},
        gold=chance.randint(1, 10),
    )


def played_out(case):
    """The fight and the log of one of the replay cases."""
    contents = read_file(CASES / "replay" / f"{case}.json")
    return replay(contents.encounter(), contents.place)

"""The sample adventure's scenes and foes, in the present language."""

from dataclasses import replace

from coema_desktop.formats.adventures import AdventureFile, Handout, Link, Scene, SceneFile, Treasure
from coema_desktop.formats.documents import without_portrait
from coema_desktop.formats.encounters import EncounterFile
from coema_desktop.formats.portrait import portrait_from
from coema_desktop.i18n import _, pgettext
from coema_desktop.play import pictures
from coema_desktop.play.coema.sample_adventure import drawings
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import new_uid
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.field import Area, Map


def adventure(desk: Desk) -> AdventureFile:
    thief, abbess = _thief(), _abbess()
    cast = tuple(Link(each.name, "character", each.uid) for each in (thief, abbess))
    scenes = (_village(desk), _ford(desk, thief), _mill(desk, thief), _return())
    linked = tuple(replace(each, scene=replace(each.scene, links=cast)) for each in scenes)
    return AdventureFile(_("The silent bell"), COEMA, linked, (thief, abbess))


def _person(name: str, *values: int) -> Character:
    return Character(name=name, kind="npc", characteristics=dict(zip(CHARACTERISTICS, values, strict=True)))


def _thief() -> Character:
    return replace(
        _person("Corvino", 5, 8, 7, 7, 6),
        uid=new_uid(),
        notes=_("Stole the bell, and runs when hurt"),
        skills={"blades:dagger": 6, "perception": 5, "stealth": 7},
        weapons=("dagger",),
        armour={"head": "leather", "torso": "leather"},
        gold=12,
        portrait=portrait_from(drawings.hooded_face()),
    )


def _abbess() -> Character:
    about = _("Keeps the belfry, and is Corvino’s mother")
    return replace(_person("Agnese", 4, 5, 5, 9, 9), uid=new_uid(), notes=about, skills={"oratory": 8})


def _bandit(name: str, weapon: str) -> Character:
    skills = {f"blades:{weapon}": 2, "perception": 4}
    return replace(_person(name, 4, 5, 5, 5, 5), skills=skills, weapons=(weapon,), gold=2)


def _encounter(name: str, *foes: Character) -> EncounterFile:
    fight = COEMA.new_fight(COEMA.table_options())
    for number, sheet in enumerate(foes, 1):
        fight.combatants[f"foe_{number}"] = Figure.of(without_portrait(sheet), f"foe_{number}")
    return EncounterFile(name, fight)


def _village(desk: Desk) -> SceneFile:
    aloud = _(
        "It is noon in Pietralta, and nothing rings. The whole village stands in the square, "
        "looking up at an empty belfry."
    )
    notes = _(
        "@Agnese offers **20 gold coins** for the bell, "
        "and shows the drawing that was nailed to her door.\n\n"
        "- Bargaining 11 raises it to 30.\n"
        "- Perception 12, in secret: she knows the hand that drew the crow.\n"
        "- Tracking 10 follows a cart’s ruts to @The ford.\n\n"
        "Whoever asks around hears a rumour. Roll d4:\n\n"
        "| Roll | Rumour |\n|---|---|\n"
        "| 1–2 | A light burns at night in the old mill. True. |\n"
        "| 3 | The bell is of solid gold. False. |\n"
        "| 4 | Agnese once had a son. True. |"
    )
    drawing = Handout(pictures.add(desk, drawings.bell()).id, _("The thief’s drawing"))
    return SceneFile(Scene(_("The empty belfry"), notes=notes, read_aloud=aloud, handouts=(drawing,)))


def _ford(desk: Desk, thief: Character) -> SceneFile:
    aloud = _(
        "The ruts run down into the river and climb out on the far side. "
        "There a hooded man sits on a rock, as if he had been expecting you."
    )
    notes = _(
        "@Corvino tells the party to go home. Two bandits stand by him, and an archer lies unseen "
        "in the wood: Perception 14 spots her. She stays off the TV until you right-click her in the fight, "
        "and choose *Show to the players*.\n\n"
        "The stones are slippery: PRO 10 to cross them at a run.\n\n"
        "At his first wound Corvino flees (right-click him, then *State*) to @The old mill, "
        "and the wound goes with him."
    )
    archer = replace(
        _person(_("Lookout"), 4, 5, 6, 5, 5),
        skills={"missile": 2, "blades:dagger": 2},
        weapons=("bow", "dagger"),
        items=(Item(_("Arrows"), 0.05, 12, "ammunition"),),
    )
    bandit = pgettext("creature", "Bandit")
    bandits = (_bandit(f"{bandit} {n}", "dagger") for n in (1, 2))
    ambush = _encounter(_("Ambush at the ford"), thief, *bandits, archer)
    for figure, at in zip(
        ambush.start.combatants.values(), ((23, 10), (21, 8), (21, 12), (26, 4)), strict=True
    ):
        figure.at = at
    ambush.start["foe_4"].hidden, ambush.start["foe_4"].cover = True, 2
    ambush.start["foe_1"].alias = _("A hooded man")
    ambush.start.map = Map(pictures.add(desk, drawings.ford()).id, Area(0, 0, *drawings.FORD_METRES))
    return SceneFile(Scene(_("The ford"), notes=notes, read_aloud=aloud), (ambush,))


def _mill(desk: Desk, thief: Character) -> SceneFile:
    aloud = _(
        "The mill’s sails have not turned for years. Yet one window is lit, "
        "and from inside comes the sound of a hammer on bronze."
    )
    notes = _(
        "The door is barred. The window takes Climbing 12, and whoever fumbles falls d6 metres.\n\n"
        "To creep up unheard: Stealth against the Sentry’s Perception, in secret.\n\n"
        "If he still lives, @Corvino is about to break up the bell. "
        "He gives in if anybody speaks of @Agnese: Oratory 11."
    )
    treasure = (
        Treasure("", 40, "gold"),
        Treasure(_("The bell of Pietralta")),
        Treasure(_("Healing draught"), 2, gear="potion:healing"),
        Treasure(_("Metal helm"), gear="armour:head:metal"),
    )
    hound = replace(_person(_("Guard dog"), 4, 4, 7, 3, 4), beast=True)
    view = Handout(pictures.add(desk, drawings.mill()).id, _("The mill at dusk"))
    scene = Scene(_("The old mill"), notes=notes, read_aloud=aloud, treasure=treasure, handouts=(view,))
    sentry = replace(
        _bandit(_("Sentry"), "sword"), armour={"head": "metal", "torso": "leather"}, shield="wood"
    )
    return SceneFile(scene, (_encounter(_("Under the millstone"), thief, sentry, hound),))


def _return() -> SceneFile:
    aloud = _("Twenty hands haul on the rope. The bell swings once in silence, and then the valley rings.")
    notes = _(
        "@Agnese pays, and asks only one thing: what became of @Corvino?\n\n"
        "Note the party’s reputation in Pietralta: **+5**, or **+7** if he came home alive.\n\n"
        "Then *end the adventure* to roll the marks, and print a recap for the players."
    )
    return SceneFile(
        Scene(_("The bell rings"), notes=notes, read_aloud=aloud, treasure=(Treasure("", 20, "gold"),))
    )

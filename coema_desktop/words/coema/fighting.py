"""Words for what happens in a CoeMa fight."""

from fractions import Fraction

from coema_desktop.i18n import N_
from coema_desktop.rules.coema.body import ARMS, LEGS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.body import material_name, part_name
from coema_desktop.words.coema import names
from coema_desktop.words.naming import Names
from coema_desktop.words.numbers import ratio, spaced_sign
from coema_desktop.words.vocabulary import Line, Vocabulary, told

hurt_name = Names(head=N_("hurt head"), arm=N_("hurt arm"), leg=N_("hurt leg"), torso=N_("hurt torso"))
_PENALTIES: dict[object, str] = {
    "head": N_("{part}: every skill is halved, and spellcasting falls to a third"),
    "torso": N_("{part}: skills of movement fall to two thirds"),
    **dict.fromkeys(ARMS, N_("{part}: skills that use the arms are halved")),
    **dict.fromkeys(LEGS, N_("{part}: PRO and skills that use the legs are halved")),
}


def _part(id: str, sheet: Sheet | None) -> str:
    return part_name(id, sheet.outline if isinstance(sheet, Character) else "humanoid")


VOCABULARY = Vocabulary(
    events={
        "no_difference": Line(N_("Difference {difference}: no hit"), reckoning=True),
        "difference": Line(N_("Difference {difference} → {points}"), reckoning=True),
        "strike_difference": Line(
            N_("Difference {difference} → {points} {bonus} ({strike})"), reckoning=True
        ),
        "through_armour": Line(N_("{face} × {ratio} ({material}) → {points}")),
        "wounded": Line(
            N_("{who}, {part}: {left}/{of}"), N_("{points} HP"), "harm", N_("{who} is hit: {part}")
        ),
        "healed": Line(
            N_("{who}, {part}: {left}/{of}"), N_("+{points} HP"), "good", N_("{who} heals: {part}")
        ),
        "part_hurt": told(N_("{part}: the penalty starts"), N_("Wound"), "harm")._replace(
            cases=("part", _PENALTIES)
        ),
        "part_useless": told(N_("{part}: no points left"), N_("Useless"), "harm"),
        "severed": told(N_("{who} loses a limb: {part}"), N_("Severed"), "harm"),
        "bleeds": told(N_("{who} bleeds")),
        "bleeding": Line(N_("{who} bleeds for {points} a round"), public=N_("{who} bleeds")),
        "stanched": told(N_("{who} stops bleeding")),
        "drained": Line(N_("{who}: {id} goes to {left}"), "−{points} {id}", "magic", N_("{who} weakens")),
        "restored": Line(N_("{who}: {id} is back to {left}"), "+{points} {id}", "good", N_("{who} recovers")),
        "knocked_out": Line(
            N_("{who} is out for {minutes} min"),
            N_("Unconscious"),
            "magic",
            N_("{who} faints"),
            cases=("minutes", {1: N_("{who} is out for a minute")}),
        ),
        "faints": told(N_("{who} faints"), N_("Unconscious"), "magic"),
        "sleeps": told(N_("{who} falls asleep"), N_("Asleep"), "magic"),
        "wakes": told(N_("{who} comes round")),
        "destroyed": told(N_("{who} dissolves")),
        "held": told(N_("{who} can no longer move"), N_("Held"), "magic"),
        "freed": told(N_("{who} gets free")),
        "shield_hit": Line(N_("The shield takes {points}"), public=N_("The shield takes the blow")),
        "shield_broken": told(N_("The shield of {who} breaks")),
        "wields": told(N_("{who} takes in hand: {weapon}")),
        "empty_hands": told(N_("{who} puts the weapon away")),
        "falls_short": Line(N_("The throw reaches only {metres} m"), public=N_("The throw falls short")),
        "too_far": Line(N_("{who} shoots beyond the useful range of {metres} m")),
        "opponent_fumbles": told(N_("{who} fumbles, and loses the contest"), N_("Success"), "good"),
        "defence_fumbled": told(N_("{who} fumbles the parry"), N_("Fumble"), "harm"),
        "control_lost": told(N_("{who} loses control of the magic")),
        "spell_works": told(N_("{spell} takes effect")),
        "resists": told(N_("{who} resists")),
        "ritual_begun": Line(
            N_("{who} begins the ritual of {spell} (rounds: {rounds})"), public=N_("{who} begins a ritual")
        ),
        "ritual_abandoned": told(N_("{who} abandons the ritual")),
    },
    purposes={
        "thrust": N_("Thrusting attack"),
        "cut": N_("Cutting attack"),
        "bash": N_("Bashing attack"),
        "rend": N_("Fangs and claws"),
        "punch": N_("Punch"),
        "grapple": N_("Grapple"),
        "throw": N_("Throw"),
        "shoot": N_("Shot"),
        "parry": N_("Parry"),
        "shield": N_("Shield"),
        "dodge": N_("Dodge"),
        "brace": N_("Brace"),
        "fumble": N_("Fumble roll"),
        "part": N_("Random part"),
        "oppose": N_("Opposing roll"),
        "cast": N_("Casting"),
        "control": N_("Control"),
        "resist": N_("Resistance"),
        "spell_damage": N_("Damage"),
        "healing": N_("Healing"),
    },
    defences={"parry": N_("Parried"), "shield": N_("Parried"), "dodge": N_("Dodged")},
    sources={
        "aim": N_("Aim"),
        "shield": N_("Shield"),
        "cover": N_("Cover"),
        "magic": N_("Magic"),
        "unskilled": N_("No skill"),
        "margin": N_("Margin"),
        "bought": N_("Bought"),
        "profession": N_("Profession"),
        "advances": N_("Advances"),
        "drain": N_("Lost"),
        "load": N_("Load"),
    },
    namers={
        "part": _part,
        "characteristic": lambda id, _sheet: id,
        "skill": lambda id, _sheet: names.short_skill_name(id),
        "weapon": lambda id, _sheet: names.weapon_name(id),
        "spell": lambda id, _sheet: names.spell_name(id),
        "realm": lambda id, _sheet: names.realm_name(id),
        "strike": lambda id, _sheet: names.strike_name(id),
        "armour": lambda id, _sheet: material_name(id),
        "material": lambda id, _sheet: material_name(id),
        "hurt": lambda id, _sheet: hurt_name(id),
        "ratio": lambda id, _sheet: ratio(Fraction(id)),
        "bonus": lambda id, _sheet: spaced_sign(int(id)),
    },
)

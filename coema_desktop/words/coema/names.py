"""The names of CoeMa's things. A home-made thing is called what its maker typed."""

from coema_desktop.i18n import N_, _
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.skills import is_melee
from coema_desktop.rules.coema.spells import Spell, spell_power
from coema_desktop.words.naming import Names
from coema_desktop.words.numbers import number

characteristic_name = Names(
    FOR=N_("Strength"), COS=N_("Constitution"), PRO=N_("Quickness"), INT=N_("Intuition"), VOL=N_("Will")
)
group_name = Names(
    **{
        "FOR+PRO": N_("Weapons"),
        "FOR+INT": N_("Aim and dexterity"),
        "COS+VOL": N_("Resistances"),
        "PRO+INT": N_("Exploration"),
        "PRO+VOL": N_("Cunning"),
        "INT+VOL": N_("Magic and lore"),
    }
)
tag_name = Names(arms=N_("arms"), legs=N_("legs"), movement=N_("movement"))
shape_name = Names(
    humanoid=N_("Two-legged"), quadruped=N_("Four-legged"), serpent=N_("Serpent"), winged=N_("Winged")
)
status_name = Names(able=N_("Able"), unconscious=N_("Unconscious"), held=N_("Held"), dead=N_("Dead"))
strike_name = Names(thrust=N_("Thrust"), cut=N_("Cut"), bash=N_("Bash"))
defence_name = Names(parry=N_("Parry"), shield=N_("Shield"), dodge=N_("Dodge"), brace=N_("Brace"))
shield_name = Names(wood=N_("Wooden shield"), iron=N_("Iron shield"))
weapon_class_name = Names(
    blades=N_("Blades"),
    blunt=N_("Blunt weapons"),
    light_missile=N_("Light missile"),
    heavy_missile=N_("Heavy missile"),
)
item_kind_name = Names(
    plain=N_("Item"),
    ammunition=N_("Ammunition"),
    scroll=N_("Scroll"),
    potion=N_("Potion"),
    magic=N_("Magic item"),
)
realm_name = Names(
    fire=N_("Fire"),
    air=N_("Air"),
    water=N_("Water"),
    earth=N_("Earth"),
    light=N_("Light"),
    shadow=N_("Shadow"),
)
difficulty_name = Names(
    easy=N_("Easy"), normal=N_("Normal"), hard=N_("Hard"), very_hard=N_("Very hard"), insane=N_("Insane")
)
weapon_name = Names(
    dagger=N_("Dagger"),
    short_sword=N_("Short sword"),
    sword=N_("Sword"),
    greatsword=N_("Greatsword"),
    hatchet=N_("Hatchet"),
    axe=N_("Axe"),
    spear=N_("Spear"),
    lance=N_("Lance"),
    pick=N_("Pick"),
    mace=N_("Mace"),
    warhammer=N_("Warhammer"),
    flail=N_("Flail"),
    staff=N_("Staff"),
    bow=N_("Bow"),
    light_crossbow=N_("Light crossbow"),
    javelin=N_("Javelin"),
    longbow=N_("Longbow"),
    heavy_crossbow=N_("Heavy crossbow"),
)
spell_name = Names(
    fog=N_("Fog"),
    shock=N_("Shock"),
    healing=N_("Healing"),
    freeze=N_("Freeze"),
    rust=N_("Rust"),
    crumble=N_("Crumble"),
    ignite=N_("Ignite"),
    glow=N_("Glow"),
    sleep=N_("Sleep"),
    fireball=N_("Fireball"),
)
_spell_text = Names(
    fog=N_("10 m³ of fog in any shape, until wind scatters it."),
    shock=N_("A touch takes d6 + 1 off VOL, and can knock out."),
    healing=N_("Heals d6 points, shared at will among the parts."),
    freeze=N_("Freezes up to 1 m³ of a liquid that is not organic."),
    rust=N_("Rusts metal 1% a second: a sword snaps at 50%, a lock gives at 70%."),
    crumble=N_("Crumbles up to 1 m³ of soil or 1 dm³ of rock."),
    ignite=N_("Sets fire to anything flammable that is not alive."),
    glow=N_("Gives light out to 3 m."),
    sleep=N_("Whoever fails to resist sleeps until woken."),
)
_plain_skill = Names(
    thrown=N_("Thrown weapons"),
    missile=N_("Missile weapons"),
    lockpicking=N_("Lockpicking"),
    climbing=N_("Climbing"),
    resist_pain=N_("Resist pain"),
    resist_poison=N_("Resist poison"),
    resist_disease=N_("Resist disease"),
    riding=N_("Riding"),
    stealth=N_("Stealth"),
    hiding=N_("Hiding"),
    perception=N_("Perception"),
    tracking=N_("Tracking"),
    backstab=N_("Backstab"),
    stealing=N_("Stealing"),
    bargaining=N_("Bargaining"),
    oratory=N_("Oratory"),
    spellcasting=N_("Spellcasting"),
    herbalism=N_("Herbalism"),
    languages=N_("Languages"),
    heraldry=N_("Heraldry"),
    potions=N_("Potion making"),
)


def skill_name(skill: str) -> str:
    """In full, as a sheet lists it: “Blades (Sword)”."""
    if is_melee(skill):
        return f"{weapon_class_name(skill.partition(':')[0])} ({short_skill_name(skill)})"
    return _plain_skill(skill)


def short_skill_name(skill: str) -> str:
    """As a sum names it: “Sword”."""
    return weapon_name(skill.partition(":")[2]) if is_melee(skill) else _plain_skill(skill)


def ritual_progress(figure: Figure) -> str:
    """“Fireball 3/5”, or nothing if it has begun no ritual."""
    if not (ritual := figure.ritual):
        return ""
    return f"{spell_name(ritual.spell)} {figure.ritual_count}/{spell_power(ritual.difficulty)}"


def state_name(figure: Figure) -> str:
    return _("Asleep") if figure.asleep else status_name(figure.status)


def spell_text(spell: Spell, difficulty: int | None = None) -> str:
    if spell.effect == "fireball" and not spell.text:
        told = _("{points} HP to a random part of everyone within {points} m, more at a higher difficulty.")
        return told.format(points=spell_power(difficulty or spell.difficulty))
    return spell.text or (_spell_text(spell.name) if spell.name in _spell_text else "")


def measure(value: float | str | None, unit: str) -> str:
    """A profile's height or weight."""
    if value is None or isinstance(value, str):
        return value or ""
    return f"{number(value)} {unit}"

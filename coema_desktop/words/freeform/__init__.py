"""Words for the rule sets whose sheets are typed in freely."""

from coema_desktop.i18n import N_, _
from coema_desktop.rules.freeform.character import FreeformCombatant, FreeformSheet
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.naming import Names, dotted
from coema_desktop.words.speaker import Speaker
from coema_desktop.words.vocabulary import Line, Vocabulary, told

status_name = Names(down=N_("Down"), dead=N_("Dead"))
any_status_name = status_name.but(able=N_("Able"))


def condition_name(source: str, sheet: Sheet) -> str:
    return Speaker(system=system_of(sheet).id).source(source)


def afflictions(sheet: FreeformSheet) -> list[str]:
    """What a sheet carries from its last fight, besides the points lost."""
    if sheet.dead:
        return []
    figure = system_of(sheet).combatant.of(sheet)
    assert isinstance(figure, FreeformCombatant)
    return [condition_name(each, sheet) for each in dict.fromkeys((*figure.lasting, *figure.signs))]


VOCABULARY = Vocabulary(
    events={
        "loses": Line(N_("{who} goes to {left} HP"), N_("{points} HP"), "harm", N_("{who} is hit")),
        "unscathed": told(N_("{who} takes no damage")),
        "recovers": Line(N_("{who} is back to {left} HP"), N_("+{points} HP"), "good", N_("{who} is healed")),
        "falls": told(N_("{who} falls"), N_("Down"), "harm"),
        "rises": told(N_("{who} comes round"), tone="good"),
        "lasts": Line(N_("{who} keeps a condition: {condition}"), tone="magic"),
        "wears_off": Line(N_("{who}: “{condition}” ends"), tone="good"),
        "keeps_watch": Line(N_("Keeps watch, so no wound heals")),
        "stanched": told(N_("{who} stops bleeding"), tone="good"),
        "penalty_eases": Line(N_("The penalty of {who} goes down to {left}"), tone="good"),
        "injuries_heal": Line(N_("The injuries of {who} have healed"), tone="good"),
    },
    sources={"attack": N_("Attack")},
    namers={"condition": lambda id, sheet: condition_name(id, sheet) if sheet else id},
)


def points_left(sheet: FreeformSheet) -> str:
    return _("{points}/{maximum} HP").format(points=sheet.left, maximum=sheet.hp)


def health(sheet: FreeformSheet) -> str:
    return points_left(sheet) if sheet.status == "able" else status_name(sheet.status)


def state_of(sheet: FreeformSheet) -> str:
    return dotted(health(sheet), *afflictions(sheet))

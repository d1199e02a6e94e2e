"""Words for the rule sets whose sheets are typed in freely."""

from coema_desktop.i18n import N_, _
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.words.naming import Names
from coema_desktop.words.vocabulary import Line, Vocabulary, told

status_name = Names(down=N_("Down"), dead=N_("Dead"))

VOCABULARY = Vocabulary(
    events={
        "loses": Line(N_("{who} goes to {left} HP"), N_("{points} HP"), "harm", N_("{who} is hit")),
        "unscathed": told(N_("{who} takes no damage")),
        "recovers": Line(N_("{who} is back to {left} HP"), N_("+{points} HP"), "good", N_("{who} is healed")),
        "falls": told(N_("{who} falls"), N_("Down"), "harm"),
        "rises": told(N_("{who} comes round"), tone="good"),
    },
    sources={"attack": N_("Attack")},
)


def points_left(sheet: FreeformSheet) -> str:
    return _("{points}/{maximum} HP").format(points=sheet.left, maximum=sheet.hp)


def health(sheet: FreeformSheet) -> str:
    return points_left(sheet) if sheet.status == "able" else status_name(sheet.status)

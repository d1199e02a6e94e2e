"""An action as one line for the game's chat."""

from dataclasses import replace

from coema_desktop.rules.d20.attacks import ROLLED_WITH, Attack
from coema_desktop.rules.d20.manoeuvres import Manoeuvre
from coema_desktop.rules.d20.rolls import Check
from coema_desktop.rules.d20.turns import Deed
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played
from coema_desktop.words.d20 import characteristic_name, deed_name, footwork_name, kind_name, manoeuvre_name
from coema_desktop.words.log import describe

INTENT_TAGS = {"lethal": "L", "nonlethal": "NL", "harmless": "I"}


def tag(played: Played) -> str:
    """Technique, intent and characteristic, as in “pugno - NL - PO”."""
    deed, rolls = played.action, played.result.rolls
    assert isinstance(deed, Deed)
    if isinstance(deed, Attack):
        usual, intent, rolled = deed.skill or kind_name(deed.kind), deed.intent, str(ROLLED_WITH[deed.kind])
    else:
        footwork = footwork_name(getattr(deed, "footwork", None) or "")
        usual = manoeuvre_name(deed.kind) if isinstance(deed, Manoeuvre) else footwork
        usual = usual or getattr(deed, "skill", "") or deed_name(deed.do)
        intent, rolled = "nonlethal", rolls[0].terms[0].source.partition(":")[2] if rolls else ""
    aggressive = isinstance(deed, Attack | Manoeuvre)
    parts = (
        deed.technique or usual.lower(),
        INTENT_TAGS[intent] * aggressive,
        characteristic_name(rolled)[:2].upper(),
    )
    return " - ".join(filter(None, parts))


def chat_line(played: Played, fight: AnyFight) -> str:
    """The tag goes before the prose, but after it for a power. The arithmetic follows in brackets."""
    deed = played.action
    unquoted = replace(deed, technique="", prose="") if isinstance(deed, Deed) else deed
    card = describe(played._replace(action=unquoted), fight)
    sums = "; ".join(map(str, (*card.sums, *card.remarks)))
    if not isinstance(deed, Deed):
        return " ".join(f"{card.title} {sums}".split())
    if (isinstance(deed, Attack) and deed.kind == "power") or (isinstance(deed, Check) and deed.supernatural):
        line = f"{deed.prose} / {tag(played)}"
    else:
        line = f"{tag(played)} {deed.prose}"
    return " ".join(f"{line} ({'; '.join(filter(None, (card.title, sums)))})".split())

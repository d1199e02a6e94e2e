"""Choosing a spell, and whether to finish its ritual first."""

from statistics import fmean
from typing import NamedTuple

from coema_desktop.rules.coema.body import ARMS, RANDOM_PART, VITALS
from coema_desktop.rules.coema.casting import Cast, prepare_casting
from coema_desktop.rules.coema.odds.advice import stake
from coema_desktop.rules.coema.odds.spells import cast_endings, casting_odds
from coema_desktop.rules.coema.spells import Spell, spell_power
from coema_desktop.rules.coema.tactics.sparring import ATTACKER, DEFENDER, Sparring
from coema_desktop.rules.coema.tactics.states import Memo, State

# On the scale where felling a foe is worth 1.
HEALING = 0.3
FATIGUE, FAINTING, DYING = 0.03, 1, 3
CAUGHT_APART, CAUGHT_IN_MELEE = 3, 1  # foes that a fireball can take without burning a friend


class Intent(NamedTuple):
    worth: float  # for each round that it takes
    spell: Spell
    skipped: int | None  # None to go on with the ritual


# The mage's state, the foe's, whether the sides are apart and will be next round, the foes
# that a fireball would catch, and whether a friend needs healing.
Prospect = tuple[State, State, bool, bool, int, bool]


def needs_healing(state: State) -> bool:
    return state.able and state.figure.is_hurt(*VITALS, *ARMS)


class Sorcery:
    def __init__(self, sparring: Sparring) -> None:
        self._sparring = sparring
        self.spells: Memo[State, list[Spell]] = Memo(self._spells)
        self.intents: Memo[Prospect, Intent | None] = Memo(self._choose)
        self._risks = Memo(self._risk)
        self._gains = Memo(self._gain)
        self._damage: dict[object, list[tuple[int, float]]] = {}

    def _spells(self, form: State) -> list[Spell]:
        sheet = form.figure.sheet
        spells = [sheet.known_spells[name] for name in sheet.spells]
        return [s for s in spells if s.effect != "narrated"] if sheet.rank("spellcasting").total > 0 else []

    def _choose(self, prospect: Prospect) -> Intent | None:
        mage, foe, apart, stays_apart, caught, patient = prospect
        ritual, intents = mage.figure.ritual, []
        for spell in self.spells[mage.form]:
            if (spell.effect == "healing" and not patient) or (spell.effect == "shock" and apart):
                continue
            gain = self._gains[mage.form, foe, spell] * (caught if spell.effect == "fireball" else 1)
            left = spell_power(spell.difficulty) - (
                ritual.done if ritual and ritual.spell == spell.name else 0
            )
            left = max(0, left)
            now = gain - self._risks[mage.form, spell, left]
            intents.append(Intent(now, spell, left))
            if left and (later := gain - self._risks[mage.form, spell, 0]) > now + FATIGUE:
                # While the foes are still on their way, a round of ritual costs nothing.
                intents.append(Intent(later if stays_apart else later / (left + 1), spell, None))
        return max((i for i in intents if i.worth > 0), key=lambda intent: intent.worth, default=None)

    def _risk(self, key: tuple[State, Spell, int]) -> float:
        form, spell, skipped = key
        duel = self._sparring.duel(form, form)
        odds = casting_odds(duel, prepare_casting(duel[ATTACKER], spell.difficulty, skipped))
        return FATIGUE + FAINTING * float(odds.knocks_out) + DYING * float(odds.kills)

    def _gain(self, key: tuple[State, State, Spell]) -> float:
        form, foe, spell = key
        damage = self._successes(form, foe.form, spell)
        if spell.effect in ("healing", "sleep"):
            return sum(p for _points, p in damage) * (HEALING if spell.effect == "healing" else 1)
        if spell.effect == "shock":
            stakes = [stake(foe.figure, "torso", on_will=True)]
        else:
            stakes = [stake(foe.figure, part) for part in RANDOM_PART.values()]
        return sum(p * fmean([at.worth(points) for at in stakes]) for points, p in damage)

    def _successes(self, form: State, foe: State, spell: Spell) -> list[tuple[int, float]]:
        """The chance of each damage. Mages of equal skill and foes of equal will share the answer."""
        mage, target = form.figure, foe.figure
        resistance = spell.resisted and (target.characteristic("VOL").total, *target.circumstances("all"))
        key = spell, mage.skill("spellcasting").total, *mage.circumstances("all"), resistance
        if key not in self._damage:
            duel = self._sparring.duel(form, foe)
            endings = cast_endings(duel, *Cast(by=ATTACKER, on=(DEFENDER,), spell=spell.name).prepare(duel))
            self._damage[key] = sorted(
                (e.damage, float(p)) for e, p in endings.items() if e.outcome == "success"
            )
        return self._damage[key]

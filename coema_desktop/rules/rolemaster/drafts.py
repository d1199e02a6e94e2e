"""One figure's declaration as it is being made. No change takes it past the whole round."""

from dataclasses import dataclass, replace

from coema_desktop.rules.proposals import likely_target
from coema_desktop.rules.rolemaster.character import Weapon
from coema_desktop.rules.rolemaster.declarations import COSTS, WHOLE, Declared, Parry, Phase, span
from coema_desktop.rules.rolemaster.proposals import likely_declaration
from coema_desktop.rules.rolemaster.rounds import Battle, Round, may_parry
from coema_desktop.rules.rolemaster.warrior import Warrior

USUAL = 20  # for a move or a manoeuvre beside something else


@dataclass(frozen=True)
class Draft:
    warrior: Warrior  # as it will be once the round has opened
    foe: str
    actions: tuple[Declared, ...] = ()
    parry: int = 0
    modifier: int = 0
    touched: bool = False

    @classmethod
    def likely(cls, fight: Battle, warrior: Warrior, before: Warrior) -> "Draft":
        """What the rules propose, with the parry of the last round."""
        foe = likely_target(fight, warrior)
        draft = cls(warrior, foe.id if foe else "", parry=before.parry.points if before.parry else 0)
        last = next((each for each in before.declared if each.kind == "attack"), None)
        if foe:
            draft = replace(draft, actions=likely_declaration(fight, warrior, foe, last))
        return draft.parrying(draft.parry)

    @property
    def total(self) -> int:
        return sum(each.activity for each in self.actions)

    @property
    def weapon(self) -> Weapon | None:
        """It parries with what it attacks with, unless that is a bow."""
        weapons, attacking = self.warrior.parrying_weapons, {each.weapon for each in self.actions}
        return next((w for w in weapons if w.name in attacking), next(iter(weapons), None))

    @property
    def parry_span(self) -> tuple[int, int]:
        return self.warrior.parry_span(
            self.weapon if self.foe and may_parry(self.warrior, self.actions) else None
        )

    def holds(self, fight: Battle) -> bool:
        """Whether the master has made it, and it is still possible."""
        weapons = {weapon.name for weapon in self.warrior.weapons if "stunned" not in self.warrior.states}
        armed = all(each.weapon in weapons for each in self.actions if each.kind == "attack")
        return self.touched and armed and self.foe in fight.combatants

    def at(self, phase: Phase) -> Declared | None:
        return next((each for each in self.actions if each.phase == phase), None)

    def room(self, phase: Phase, kind: str) -> tuple[int, int]:
        """The least and the most for such an action, with any attack giving way as far as it can."""
        least, most = span(kind, phase)
        others = self._beside(phase, kind)
        taken = sum(span(o.kind, o.phase)[0] if o.kind == "attack" else o.activity for o in others)
        return max(1, least), min(COSTS.get(kind, most), WHOLE - taken)

    def choosing(self, phase: Phase, kind: str, weapon: str = "") -> "Draft":
        """With no `kind`, nothing is done in that phase. An attack takes all that is left."""
        least, most = self.room(phase, kind)
        if kind and least > most:
            return self
        others = self._beside(phase, kind)
        wish = (
            most if kind == "attack" or (kind == "manoeuvre" and not others) else max(least, min(USUAL, most))
        )
        new = (Declared(phase=phase, kind=kind, activity=wish, weapon=weapon),) if kind else ()
        return replace(self, actions=(*others, *new))._filled()

    def taking(self, phase: Phase, activity: int) -> "Draft":
        action = self.at(phase)
        if action is None:
            return self
        least, most = self.room(phase, action.kind)
        changed = replace(action, activity=max(least, min(most, activity)))
        draft = replace(self, actions=tuple(changed if each is action else each for each in self.actions))
        return draft if action.kind == "attack" else draft._filled()

    def parrying(self, points: int) -> "Draft":
        least, most = self.parry_span
        return replace(self, parry=max(least, min(most, points)))

    def _beside(self, phase: Phase, kind: str) -> list[Declared]:
        """Two attacks never fit, so a new one moves the old."""
        return [each for each in self.actions if each.phase != phase and not each.kind == kind == "attack"]

    def _filled(self) -> "Draft":
        left = WHOLE - sum(each.activity for each in self.actions if each.kind != "attack")
        actions = tuple(
            replace(each, activity=left) if each.kind == "attack" else each for each in self.actions
        )
        return replace(self, actions=actions).parrying(self.parry)


def declares(warrior: Warrior) -> bool:
    return warrior.able and warrior.stance != "surprised"


def round_of(drafts: dict[str, Draft]) -> Round:
    return Round(
        parries={
            id: Parry(on=d.foe, points=d.parry, weapon=d.weapon.name)
            for id, d in drafts.items()
            if d.parry and d.weapon
        },
        declared={
            id: tuple(replace(each, on=d.foe) if each.kind == "attack" else each for each in d.actions)
            for id, d in drafts.items()
            if d.actions
        },
        modifiers={id: d.modifier for id, d in drafts.items() if d.modifier},
    )

"""The field as it is drawn: for the master, and with only what the players may know."""

from collections.abc import Collection
from typing import Any, NamedTuple, get_args

from coema_desktop.errors import UserError
from coema_desktop.play import characters
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.game import play_of
from coema_desktop.play.players_view import seems_to_act
from coema_desktop.rules.body import PartState
from coema_desktop.rules.field import Map, Point
from coema_desktop.rules.fight import PARTY, AnyFight, Combatant
from coema_desktop.rules.reach import engagements


class Token(NamedTuple):
    id: str
    name: str
    side: str
    at: Point
    cover: int
    wound: PartState  # its worst
    standing: bool
    portrait: str = ""
    acting: bool = False
    unseen: bool = False  # by the players
    crop: int | None = None  # of the portrait


class Circle(NamedTuple):
    """An area that is being aimed, or that a ritual under way is meant for."""

    centre: Point
    radius: float
    name: str
    taken: tuple[str, ...] = ()
    caster: str = ""  # of the ritual


class FieldView(NamedTuple):
    tokens: tuple[Token, ...] = ()
    engaged: tuple[tuple[str, str], ...] = ()
    map: Map = Map()
    circles: tuple[Circle, ...] = ()


def initials(name: str) -> str:
    """“Archer 3” is A3, “SiR Diper” SD, and “Brunilde” Br."""
    first, *others = name.split() or [""]
    if others and others[-1].isdecimal():
        return first[:1] + others[-1][-3:]
    return first[:1] + others[-1][:1].upper() if others else first[:2]


def _as_known(token: Token, alias: str) -> Token:
    return token._replace(cover=0, name=alias or token.name, portrait="" if alias else token.portrait)


class FieldViews:
    """Makes one view after another, and keeps what an action has left unchanged."""

    def __init__(self) -> None:
        self._wounds: dict[str, tuple[Combatant[Any], PartState]] = {}
        self._portraits: dict[int, str] = {}

    def for_master(self, encounter: Encounter) -> FieldView:
        fight = encounter.fight
        acting = fight.current.id if fight.current and not fight.ended else ""
        return self._view(encounter, acting, fight.out_of_sight(), left_out=())

    def for_players(self, encounter: Encounter) -> FieldView:
        fight = encounter.fight
        unseen = fight.out_of_sight()
        view = self._view(encounter, seems_to_act(fight, unseen), unseen, left_out=unseen)
        tokens = tuple(_as_known(token, fight[token.id].alias) for token in view.tokens)
        allies = {token.id: token.name for token in tokens if token.side == PARTY}
        circles = (each._replace(name=allies[each.caster]) for each in view.circles if each.caster in allies)
        return view._replace(tokens=tokens, circles=tuple(circles))

    def _view(
        self, encounter: Encounter, acting: str, unseen: set[str], left_out: Collection[str]
    ) -> FieldView:
        fight, links = encounter.fight, encounter.links
        tokens = tuple(
            Token(
                *(id, each.name, each.side, each.at, each.cover, self._wound(fight, each), each.takes_turns),
                portrait=self._portrait(encounter, links[id]) if id in links else each.sheet.portrait,
                acting=id == acting,
                unseen=id in unseen,
                crop=each.sheet.portrait_crop,
            )
            for id, each in fight.combatants.items()
            if each.at is not None and each.stance != "fled" and id not in left_out
        )
        engaged = tuple(pair for pair in engagements(fight) if not any(id in left_out for id in pair))
        circles = tuple(
            Circle(*area, each.name, caster=id)
            for id, each in fight.combatants.items()
            if (area := fight.system.proposer.coming_area(fight, each)) and each.able and not fight.ended
        )
        return FieldView(tokens, engaged, fight.map or Map(), circles)

    def _wound(self, fight: AnyFight, combatant: Combatant[Any]) -> PartState:
        known = self._wounds.get(combatant.id)
        if not known or vars(known[0]) != vars(combatant):
            states = [state for state, _armour in play_of(fight.system.id).looks(combatant).parts.values()]
            worst: PartState = max(states or ["whole"], key=get_args(PartState).index)
            known = self._wounds[combatant.id] = combatant, worst
        return known[1]

    def _portrait(self, encounter: Encounter, record: int) -> str:
        if record not in self._portraits:
            try:
                self._portraits[record] = characters.load(encounter.desk, record).portrait
            except UserError:  # deleted since the fight ended
                self._portraits[record] = ""
        return self._portraits[record]

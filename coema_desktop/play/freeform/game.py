"""What a game with freely typed sheets gives to a library."""

from dataclasses import replace
from typing import Any

from coema_desktop.games import GAMES
from coema_desktop.play.bestiary import SAMPLES
from coema_desktop.play.characters import unnumbered
from coema_desktop.play.game import Creature, GamePlay, Looks, play_of
from coema_desktop.rules.body import PARTS, Material, Part, PartState
from coema_desktop.rules.freeform.character import FreeformCombatant
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words import freeform
from coema_desktop.words.freeform.forms import new_sheet
from coema_desktop.words.speaker import Speaker


class FreeformPlay(GamePlay):
    def creatures(self) -> dict[str, Creature]:
        """The foes of its sample fight."""
        cast = self.samples()
        foes = {unnumbered(sheet.name): sheet for sheet in (cast.foes().values() if cast else ())}
        return {name: Creature(SAMPLES, replace(sheet, name=name)) for name, sheet in foes.items()}

    def new_creature(self, name: str) -> Sheet:
        game = next(game for game in GAMES if play_of(game) is self)
        return replace(new_sheet(game, name), kind="npc")

    def looks(self, combatant: FreeformCombatant[Any]) -> Looks:
        """The one pool of hit points is marked in the middle of the silhouette."""
        sheet, speaker = combatant.sheet, Speaker(system=system_of(combatant.sheet).id)
        parts: dict[Part, tuple[PartState, Material | None]] = dict.fromkeys(PARTS, ("whole", None))
        parts["torso"] = (sheet.wound_state, None)
        return Looks(
            "" if combatant.status == "able" else freeform.status_name(combatant.status),
            freeform.points_left(sheet),
            parts=parts,
            signs=tuple(map(speaker.source, combatant.signs)) if combatant.able else (),
        )

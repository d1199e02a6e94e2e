"""What a game with freely typed sheets gives to a library."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from coema_desktop.formats.adventures import Line
from coema_desktop.games import GAMES
from coema_desktop.play.adventures.doings import loot_line, rest_line
from coema_desktop.play.bestiary import SAMPLES
from coema_desktop.play.characters import unnumbered
from coema_desktop.play.game import Creature, GamePlay, Looks, play_of
from coema_desktop.rules.body import PARTS, Material, Part, PartState, Shape
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.freeform.by_hand import with_edits_noted
from coema_desktop.rules.freeform.character import FreeformCombatant, FreeformSheet, S
from coema_desktop.rules.passing_time import PassingTime
from coema_desktop.rules.referee import Played
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words import freeform
from coema_desktop.words.freeform.foes import foe_words
from coema_desktop.words.freeform.forms import new_sheet
from coema_desktop.words.speaker import Speaker


class FreeformPlay(GamePlay):
    def foes(self) -> Mapping[str, FreeformSheet]:
        """The numbers of its own creatures, by their ids in `foe_words`."""
        return {}

    def creatures(self) -> dict[str, Creature]:
        """The foes of its sample fight come last."""
        found, words, cast = {}, foe_words(), self.samples()
        for id, sheet in self.foes().items():
            family, name, notes = words[id]
            shape: Shape = "winged" if id == "drake" else "quadruped" if family == "beasts" else "humanoid"
            found[id] = Creature(family, replace(sheet, name=name, kind="npc", notes=notes, shape=shape))
        for id, foe in cast.foes().items() if cast else ():
            found[id.partition("_")[0]] = Creature(SAMPLES, replace(foe, name=unnumbered(foe.name)))
        return found

    def diary_of_action(self, played: Played, fight: AnyFight) -> list[Line]:
        action, events = played.action, played.result.events
        if isinstance(action, PassingTime):
            return [rest_line(action, (each for each in events if each.code == "recovers"), fight)]
        loot = loot_line(fight, events)
        return [loot] if loot.detail else []

    def with_edits_noted(self, ours: S, merged: S, written: S, edited: S) -> S:
        return with_edits_noted(ours, merged, written, edited, date.today().isoformat())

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
            sheet.outline,
            parts,
            signs=tuple(map(speaker.source, combatant.signs)) if combatant.able else (),
        )

"""What can be done in a fight at this moment, for its buttons, keys, menus and the palette."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from coema_desktop.collation import searchable
from coema_desktop.i18n import _
from coema_desktop.play.choices import in_order, is_decided
from coema_desktop.rules.fight import Combatant
from coema_desktop.rules.turns import NextTurn
from coema_desktop.ui.fight import breakage_commands as breakage
from coema_desktop.ui.fight import dialogs, groups, luck, master
from coema_desktop.ui.fight.adapter import GameAdapter
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.scene import way_back
from coema_desktop.ui.kit.host import Command

Offer = Callable[[], list[Command]]
MOST_LISTED = 40  # combatants in the palette; in a larger fight they are found by name
MOST_NAMED = 8


class FightCommands:
    def __init__(
        self,
        controller: FightController,
        adapter: GameAdapter,
        of_the_stage: Offer,
        of_the_views: Offer,
        of_the_bar: Offer,
    ) -> None:
        self._controller, self._adapter = controller, adapter
        self._of_the_stage, self._of_the_views, self._of_the_bar = of_the_stage, of_the_views, of_the_bar

    def keyed(self) -> list[Command]:
        controller = self._controller
        add = Command(_("Add combatants"), partial(master.add_combatants, controller), "plus", "I")
        return [
            *self._of_the_turn(),
            *master.unless_ended(controller, [add]),
            *filter(None, self.menu()),
            *self._of_the_bar(),
        ]

    def advance(self) -> Command:
        controller = self._controller
        if controller.fight.current:
            unfinished = self._adapter.unfinished()
            command = Command(
                _("Next turn"), partial(controller.do, NextTurn()), "chevron-right", "N", unfinished
            )
        else:
            command = replace(self._new_round(), keys="N")
        return master.unless_ended(controller, [command])[0]

    def _new_round(self) -> Command:
        fight = self._controller.fight
        text = _("New round") if fight.round else _(self._adapter.opening)
        anybody = any(c.takes_turns for c in fight.combatants.values())
        refusal = self._adapter.unfinished() if anybody else _("Nobody can act")
        return Command(
            text, partial(master.start_round, self._controller, self._adapter), "dice", "R", refusal
        )

    def next_step(self) -> Command | None:
        controller = self._controller
        if controller.fight.ended:
            return way_back(controller.host, controller.encounter.id)
        if self._is_decided():
            # Whatever the master picks comes first, such as a potion.
            return None if controller.has_chosen else self._adapter.end_command()
        return None if controller.fight.current else self._new_round()

    def _is_decided(self) -> bool:
        return self._controller.encounter.phase == "running" and is_decided(self._controller.fight)

    def follow_ups(self) -> list[Command]:
        if self._controller.fight.ended:
            return [Command(_("Reopen the fight"), self._controller.reopen, "undo")]
        ending = self._controller.has_chosen and self._is_decided()
        return [
            *([replace(self._adapter.end_command(), keys="")] if ending else []),
            *self._adapter.follow_ups(),
            *breakage.follow_ups(self._adapter),
            *luck.luck_commands(self._controller),
        ]

    def _of_the_turn(self) -> list[Command]:
        commands = [
            Command(_("Next target"), partial(self._cycle, "target", 1), "target", "T"),
            Command(_("Previous target"), partial(self._cycle, "target", -1), "target", "Shift+T"),
            Command(_("Let the next one act"), partial(self._cycle, "actor", 1), "play", "A"),
            Command(_("Let the previous one act"), partial(self._cycle, "actor", -1), "play", "Shift+A"),
            *self._of_the_stage(),
        ]
        refusal = "" if self._controller.fight.combatants else _("Nobody is here yet")
        return [
            self.advance(),
            *(replace(command, refusal=command.refusal or refusal) for command in commands),
        ]

    def menu(self) -> list[Command | None]:
        """Under ⋯. What has a button of its own is left out."""
        controller, adapter = self._controller, self._adapter
        changing = partial(master.unless_ended, controller)
        note = Command(_("A note in the log…"), partial(dialogs.ask_note, controller), "note", "Shift+N")
        rules = Command(
            _("Options of the rules…"), partial(dialogs.ask_options, controller, adapter), "options"
        )
        return [
            *changing([self._new_round(), note, *breakage.fight_commands(adapter), adapter.end_command()]),
            None,
            *self._of_the_views(),
            *self._showing(),
            None,
            *changing([*self._dice(), rules]),
            None,
            Command(_("Print…"), self._print, "print", "Ctrl+P"),
            Command(_("Export…"), self._export, "export"),
        ]

    def _showing(self) -> list[Command]:
        controller = self._controller
        reserves = _("Mask the luck reserves") if controller.luck_revealed else _("Reveal the luck reserves")
        revealing = Command(reserves, partial(controller.reveal_luck, not controller.luck_revealed), "clover")
        odds = _("Hide the odds") if controller.odds_shown else _("Show the odds")
        return [
            Command(odds, partial(controller.show_odds, not controller.odds_shown), "target", "O"),
            *([revealing] if controller.fight.system.allows_luck("attack") else []),
        ]

    def _dice(self) -> list[Command]:
        """Each only if it would change somebody's."""
        texts = {True: _("Real dice for everybody"), False: _("The app’s dice for everybody")}
        return [
            Command(text, partial(master.use_real_dice, self._controller, real, everybody=True), "dice")
            for real, text in texts.items()
            if any(c.real_dice != real for c in self._controller.fight.combatants.values())
        ]

    def for_palette(self) -> list[Command]:
        """For the palette, where each has to make sense out of its menu."""
        commands = self.keyed()
        if not self._controller.fight.current:  # N then starts a round, as R does
            commands = [c for c in commands if c.keys != "R"]
        commands += (replace(c, keys="") for c in self.follow_ups())
        commands += (
            replace(c, text=f"{c.group}: {c.text}", group="") for c in groups.side_commands(self._adapter)
        )
        return commands + self._of_combatants(self._listed())

    def of_the_named(self, words: list[str]) -> list[Command]:
        """Those of the combatants that `for_palette` leaves out, if these words best fit their names."""

        def fit(combatant: Combatant[Any]) -> tuple[int, int]:
            name = searchable(combatant.name)
            return sum(word in name.split() for word in words), sum(word in name for word in words)

        listed = {c.id for c in self._listed()}
        named = [c for c in in_order(self._controller.fight) if c.id not in listed and any(fit(c))]
        return self._of_combatants(sorted(named, key=fit, reverse=True)[:MOST_NAMED])

    def _listed(self) -> list[Combatant[Any]]:
        controller = self._controller
        everybody = in_order(controller.fight)
        if len(everybody) <= MOST_LISTED:
            return list(everybody)
        return [c for c in everybody if c is controller.actor or c is controller.target]

    def _of_combatants(self, combatants: list[Combatant[Any]]) -> list[Command]:
        controller, commands = self._controller, []
        for c in combatants:
            commands.append(
                Command(
                    _("Target {name}").format(name=c.name), partial(controller.choose, target=c.id), "target"
                )
            )
            for command in master.combatant_commands(controller, self._adapter, c):
                text = " › ".join(filter(None, (command.group, command.text)))
                commands.append(replace(command, text=f"{c.name}: {text}", group=""))
        return commands

    def _cycle(self, role: str, step: int) -> None:
        controller = self._controller
        actor, present = controller.actor, getattr(controller, role)
        among = in_order(controller.fight)
        if role == "actor":
            among = [c for c in among if c.takes_turns or c is present]
        elif not controller.may_target_self:
            # Enemies come first, as the likelier targets.
            among = sorted(
                (c for c in among if c is not actor), key=lambda c: (c.side == actor.side, not c.able)
            )
        ids = [c.id for c in among]
        if present.id in ids:
            controller.choose(**{role: ids[(ids.index(present.id) + step) % len(ids)]})

    def _print(self) -> None:
        from coema_desktop.ui.dialogs.printing import print_encounter

        encounter = self._controller.encounter
        print_encounter(
            self._controller.widget, encounter.name, encounter.fight, encounter.log(), encounter.desk
        )

    def _export(self) -> None:
        from coema_desktop.ui.dialogs.exchange.exporting import export_record

        export_record(self._controller.host, self._controller.widget, self._controller.encounter.id)
